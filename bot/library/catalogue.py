"""Finds a problem's folder by its id, its number, its link or words of its title."""

import os
import re
import threading
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from bot.library.folder import Folder, read_folder

STARTER = Path(__file__).with_name("starter")
# It goes into a button's custom id. No part begins with a dot, so none leads upward.
ID = re.compile(r"(?<![\w./-])(?=[\w./-]{3,60}(?![\w./-]))\w[\w.-]*+(?:/\w[\w.-]*+)++")


class Entry(NamedTuple):
    """What is kept in memory of each of thousands of folders."""

    name: str
    label: str
    link: str
    can_judge: bool
    key: str = ""  # to search in


def squashed(text: str) -> str:
    """People differ on letter case, and on the spaces in Korean."""
    return "".join(text.casefold().split())


class Library:
    def __init__(self, folders: Sequence[Path], in_background: bool = False) -> None:
        """The first of these that can judge an id has it. The starter set is last."""
        given = [folder.resolve() for folder in [*folders, STARTER]]
        self.roots = [f / "testcase" if (f / "testcase").is_dir() else f for f in given]
        beside = (
            f / "third_party/testlib/testlib.h"
            for r in self.roots
            for f in (r.parent, r)
        )
        self._testlib = next(filter(Path.is_file, beside), None)
        self._entries: dict[str, Entry] = {}
        self._in_background, self.is_listed = in_background, threading.Event()

    def folder(self, name: str) -> Folder | None:
        """This looks at the disk, so it needs no list."""
        found = []
        for root in self.roots if ID.fullmatch(name) else ():
            if Path(os.path.realpath(root / name)).is_relative_to(root):
                found.append(read_folder(name, root / name, self._testlib))
        return min(filter(None, found), key=lambda f: bool(f.lack), default=None)

    def numbered(self, number: str) -> list[str]:
        groups = {path.name for root in self.roots for path in root.glob("*/")}
        names = sorted(f"{group}/{number}" for group in groups)
        return [name for name in names if self.folder(name)]

    def entries(self) -> list[Entry]:
        """While another thread is to make the list, those that it has found so far."""
        if not (self._in_background or self.is_listed.is_set()):
            self.make_the_list()
        return list(self._entries.values())

    def make_the_list(self) -> None:
        for folder in (folder for root in self.roots for folder in self._under(root)):
            known = self._entries.get(folder.name)
            if not (known and (known.can_judge or folder.lack)):
                key = squashed(f"{folder.name}:{folder.title}")
                entry = Entry(
                    folder.name, folder.label, folder.link, not folder.lack, key
                )
                self._entries[folder.name] = entry
        found = sorted(
            self._entries.values(), key=lambda e: (not e.can_judge, len(e.name), e.name)
        )
        self._entries = {entry.name: entry for entry in found}
        self.is_listed.set()

    def _under(self, root: Path) -> Iterator[Folder]:
        for path, inside, _ in os.walk(root):
            inside[:] = [name for name in inside if not name.startswith(".")]
            name = path[len(str(root)) + 1 :].replace(os.sep, "/")
            if ID.fullmatch(name) and (folder := read_folder(name, Path(path), None)):
                yield folder
