"""Inputs and outputs of any size.

A short text is a plain `str`. A long one is `Stored`: it stays in its file, and is read
a piece at a time. `len` and `str` work on both."""

import hashlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from io import TextIOWrapper
from typing import IO

PIECE = 2**18  # characters


@dataclass(frozen=True)
class Stored:
    size: int  # in bytes
    digest: str  # so that equal texts are equal
    open: Callable[[], IO[bytes]] = field(compare=False)

    def __len__(self) -> int:
        return self.size

    def __str__(self) -> str:
        return "".join(pieces(self))

    def __bytes__(self) -> bytes:
        with self.open() as file:
            return file.read()


Text = str | Stored


def pieces(text: Text) -> Iterator[str]:
    """The text in order. Each piece but the last ends where a word ends, so that a
    word, or a run of white space, is never looked at in halves."""
    if isinstance(text, str):
        yield text
        return
    with TextIOWrapper(text.open(), encoding="utf-8", errors="replace") as file:
        rest = ""
        while more := file.read(PIECE):
            piece = rest + more
            parts = piece.rsplit(maxsplit=1)
            whole = parts[0] if len(parts) == 2 else piece.rstrip()
            if not whole and len(piece) > PIECE:  # only white space, and too much
                whole = piece
            rest = piece[len(whole) :]
            yield whole
        yield rest


def digest_of(text: Text) -> str:
    if isinstance(text, Stored):
        return text.digest
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()


def beginning(text: Text, length: int) -> str:
    found = ""
    for piece in pieces(text):
        found += piece[:length]
        if len(found) >= length:
            break
    return found[:length]


def rows(text: Text) -> Iterator[str]:
    """Its lines. One that is longer than a piece is cut short."""
    row = ""
    for piece in pieces(text):
        *ended, unended = piece.split("\n")
        for end in ended:
            yield row + end
            row = ""
        row = (row + unended)[:PIECE]
    if row:
        yield row
