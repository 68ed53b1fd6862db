"""Texts of any size: from bytes to lines, within limits.

A short text is a plain `str`. A long one is `Stored`: it stays in its file, and is read
a piece at a time. `len` and `str` work on both."""

import codecs
import hashlib
import re
import unicodedata
from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE, BOM_UTF32_BE, BOM_UTF32_LE
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from io import TextIOWrapper
from typing import IO

from solvers.text.errors import InputError, Note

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
    """Its lines. A stored one that is longer than a piece is cut short."""
    if isinstance(text, str):
        yield from each_line(text)
        return
    row = ""
    for piece in pieces(text):
        *ended, unended = piece.split("\n")
        for end in ended:
            yield row + end
            row = ""
        row = (row + unended)[:PIECE]
    if row:
        yield row


Source = str | bytes  # typed or pasted text, or a file


@dataclass(frozen=True)
class Capacity:
    """How much text a place takes."""

    mebibytes: int
    lines: int

    @property
    def size(self) -> int:
        return self.mebibytes * 2**20

    def require_size(self, size: int) -> None:
        if size > self.size:
            raise InputError("too_large", mebibytes=self.mebibytes)


DEFAULT_CAPACITY = Capacity(mebibytes=64, lines=4_000_000)

ENCODINGS = ("utf-8", "cp949")  # for a file with no byte-order mark, in this order

_EMPTY = (b"", BOM_UTF8, BOM_UTF16_LE, BOM_UTF16_BE, BOM_UTF32_LE, BOM_UTF32_BE)

# Our error's code for a file, by a word in its media type.
_KINDS = {
    "image": "image/",
    "pdf": "/pdf",
    "document": "document|rtf|word|excel|powerpoint|hwp|ole-storage",
    "archive": "zip|tar|rar|compress|xz|alz",
}
# An office document is a zip file, whose first member is one of these.
_OFFICE_PART = re.compile(rb"\[Content_Types|mimetype|word/|xl/|_rels/|docProps/")
_NEVER_IN_TEXT = re.compile(r"\A(?:%PDF-|\{\\rtf|(?s:.{0,3})\0)|\0\0")
_FENCED = re.compile(r"(?s)^(`{1,4}+|'''|₩₩₩)(?:[a-z+]*+ *+\n)?(.*)\1")
_INVISIBLE = str.maketrans({"\xa0": " ", "\u3000": " ", "\u200b": "", "\x1a": ""})
_END_SPACES = re.compile(r"(?m)(?<![ \t])[ \t]++$")
_LINE = re.compile(r".*\n|.+")  # the last may lack its break
# Normalising takes quadratic time on a long run of accents, so it goes piece by piece.
# A piece ends with a line or, in a very long line, after the accents and Hangul jamo of
# a character.
_PIECE = re.compile(r"(?s).{1,100}[^\n]{0,300}[\u0300-\u036f\u1160-\u11ff]{0,30}")


def decode(
    source: Source,
    capacity: Capacity = DEFAULT_CAPACITY,
    encodings: Sequence[str] = ENCODINGS,
) -> tuple[str, list[Note]]:
    """The text in NFC with LF line ends, and a note if its encoding was a guess."""
    capacity.require_size(len(source))
    text, notes = (source, []) if isinstance(source, str) else _read(source, encodings)
    text = with_lf(text)
    if text.count("\n", 0, -1) >= capacity.lines:
        raise InputError("too_many_lines", limit=capacity.lines)
    return _in_nfc(text.removeprefix("\ufeff")), notes


def decoded_pieces(file: IO[bytes]) -> Iterator[str]:
    """As `decode`, for a file that may be too large to hold. Past 4 MiB it must be in
    UTF-8 or CP949, or have a byte-order mark."""
    if len(head := file.read(4 * 2**20)) < 4 * 2**20:
        yield decode(head)[0]
        return
    from bs4.dammit import EncodingDetector

    rest, marked = EncodingDetector.strip_byte_order_mark(head)
    encoding = marked or ("utf-8" if _is_utf8(file) else "cp949")
    file.seek(len(head) - len(rest))
    with TextIOWrapper(file, encoding) as text:
        while piece := text.read(PIECE) + text.readline(PIECE):
            yield _in_nfc(piece)


def _is_utf8(file: IO[bytes]) -> bool:
    file.seek(0)
    try:
        for _ in codecs.iterdecode(iter(partial(file.read, PIECE), b""), "utf-8"):
            pass
    except UnicodeError:
        return False
    return True


def as_typed(source: Source, capacity: Capacity) -> tuple[str, list[Note]]:
    """An input without the fence, end spaces and blank ends that typing adds."""
    text, notes = decode(source, capacity)
    text = text.translate(_INVISIBLE)
    if fenced := _FENCED.fullmatch(text.strip()):
        text = fenced[2]
    text = _END_SPACES.sub("", text).strip("\n")
    return text and f"{text}\n", notes


def each_line(text: str) -> Iterator[str]:
    """One at a time: a list of them can take several times the text's memory."""
    return (match[0].removesuffix("\n") for match in _LINE.finditer(text))


def utf8(text: str) -> bytes:
    return text.encode(errors="surrogatepass")


def _in_nfc(text: str) -> str:
    if unicodedata.is_normalized("NFC", text):
        return text
    return _PIECE.sub(lambda piece: unicodedata.normalize("NFC", piece[0]), text)


def _read(data: bytes, encodings: Sequence[str]) -> tuple[str, list[Note]]:
    if data in _EMPTY:  # which the library takes for a failure
        return "", []
    from bs4 import UnicodeDammit  # slow to load, and most commands read no file

    read = UnicodeDammit(data, user_encodings=list(encodings))
    text, encoding = read.unicode_markup or "", read.original_encoding or "utf-8"
    is_sure = encoding.startswith("utf") and not read.contains_replacement_characters
    is_binary = _NEVER_IN_TEXT.search(text[:1024])
    # Not for what is surely text: one that begins with BM would pass for a bitmap.
    is_doubtful = is_binary or not is_sure
    if is_doubtful and (kind := _kind_of(data) or (is_binary and "binary")):
        raise InputError(kind)
    return text, [] if is_sure else [Note("encoding", what=encoding.upper())]


def _kind_of(data: bytes) -> str | None:
    import puremagic

    with suppress(puremagic.PureError):
        types = [match.mime_type for match in puremagic.magic_string(data)]
        if "application/zip" in types and not _OFFICE_PART.match(data, 30):
            return "archive"
        return next(
            (k for k in _KINDS if types and re.search(_KINDS[k], types[0])), None
        )
    return None


def with_lf(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text
