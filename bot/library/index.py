"""What is remembered of each folder, so that a list of thousands need not read them.

Reading a folder takes about a millisecond, and seeing that it has not changed takes a
fortieth of that. So each entry has a stamp, and the cache keeps them between runs."""

import hashlib
import json
import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile

from bot import __version__
from bot.library.cache import cached, digest
from bot.library.folder import Folder, read_folder

_CANNOT_JUDGE = 2


class Entry(NamedTuple):
    name: str
    title: str
    key: str  # its id and title, squashed, to search in
    link: str = ""  # not Baekjoon's, which are thousands, and hold their number
    level: int | None = None
    tags: str = ""  # squashed, with commas between them
    parameters: str = ""  # of a function problem, likewise
    weakness: int = 0
    stamp: int = 0

    @property
    def can_judge(self) -> bool:
        return self.weakness < _CANNOT_JUDGE


def squashed(text: str) -> str:
    """The text without letter case or spaces, on which people differ."""
    return "".join(text.casefold().split())


def weakness(folder: Folder) -> int:
    """Orders the folders of one id: a reference is better than answer files alone."""
    if folder.lack:
        return _CANNOT_JUDGE
    return 0 if folder.programs("correct") else 1


class Index:
    def __init__(self, roots: Sequence[Path], cache: Path | None) -> None:
        self._roots, self._cache = roots, cache
        self._key = digest(["index", __version__, Entry._fields, *roots])
        self.found: list[Entry] = []

    def update(self, folders: Iterable[tuple[str, str, list[str]]]) -> None:
        """Takes each folder's id, path and files. It reads only those that changed."""
        known = {entry.stamp: entry for entry in self.found or self._recalled()}
        self.found, has_changed = [], False
        for name, path, files in folders:
            stamp = _stamp(name, path, files)
            if entry := known.pop(stamp, None):
                self.found.append(entry)
            elif folder := read_folder(name, Path(path), None, self._roots):
                self.found.append(_entry(folder, stamp))
                has_changed = True
        if has_changed or known:
            self._keep()

    def _recalled(self) -> list[Entry]:
        with suppress(OSError, KeyError, ValueError, TypeError):
            if self._cache:
                kept = cached(self._cache, self._key, fill=lambda empty: False)
                with kept, kept.open("entries") as lines:
                    return [Entry(*json.loads(line)) for line in lines]
        return []

    def _keep(self) -> None:
        def fill(kept: ZipFile) -> bool:
            with kept.open("entries", "w") as lines:
                for entry in self.found:
                    lines.write(f"{json.dumps(entry)}\n".encode())
            return True

        with suppress(OSError):  # the cache may be read-only
            if self._cache:
                (self._cache / f"{self._key}.zip").unlink(missing_ok=True)
                cached(self._cache, self._key, fill).close()


def _stamp(name: str, path: str, files: list[str]) -> int:
    """Stands for all that an entry is made from: the files' names, and the metadata."""
    facts: list[object] = [name, path, sorted(files)]
    for file in files:
        if file.lower().startswith("metadata."):
            with suppress(OSError):
                stat = os.stat(f"{path}/{file}")  # noqa: PTH116 (a Path is slow to make)
                facts += stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns
    return int.from_bytes(hashlib.blake2b(repr(facts).encode(), digest_size=7).digest())


def _entry(folder: Folder, stamp: int) -> Entry:
    return Entry(
        folder.name,
        folder.title,
        squashed(f"{folder.name}:{folder.title}"),
        "" if "acmicpc.net/" in folder.link else folder.link,
        folder.level,
        squashed(",".join(folder.tags)),
        squashed(",".join(folder.bounds.signature.names)) if folder.bounds else "",
        weakness(folder),
        stamp,
    )
