"""Finds a problem's folder by its id, its number, its link or words of its title."""

import os
import re
import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from bot.library.folder import BUNDLED, Folder, is_inside, read_folder

# A problem's id, such as boj/1260: short enough for a button's custom id. No part
# begins with a dot, so none leads upward.
ID = re.compile(r"(?<![\w./-])(?=[\w./-]{3,60}(?![\w./-]))\w[\w.-]*+(?:/\w[\w.-]*+)++")
_YEAR = re.compile(r"199\d|20[0-3]\d")


class Entry(NamedTuple):
    """What is kept in memory of each of thousands of folders."""

    name: str
    label: str
    link: str
    can_judge: bool
    key: str = ""  # its id and title, squashed, to search in

    @property
    def title(self) -> str:
        return self.label.partition(" ")[2] if "/" in self.name else self.label


def squashed(text: str) -> str:
    """The text without letter case or spaces, on which people differ."""
    return "".join(text.casefold().split())


class Library:
    def __init__(self, folders: Sequence[Path], in_background: bool = False) -> None:
        """An id that several folders have goes to the first that can judge it, and the
        bundled ones are last. With `in_background`, a thread calls `make_the_list`."""
        given = [folder.resolve() for folder in [*folders, BUNDLED]]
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
        """The folder of an id, from the disk, so that a new one works at once."""
        found = []
        for root in self.roots if ID.fullmatch(name) else ():
            if is_inside(root / name, self.roots):
                found.append(read_folder(name, root / name, self._testlib, self.roots))
        return min(filter(None, found), key=_weakness, default=None)

    def groups(self) -> list[str]:
        """The groups whose name may stand before a problem's number, such as `boj` and
        `club`. Not one that is sorted by year: "KOI 2019" is no problem."""
        names = set()
        for group in (path for root in self.roots for path in root.glob("*/")):
            with suppress(OSError), os.scandir(group) as inside:
                if any(e.is_dir() and not _YEAR.fullmatch(e.name) for e in inside):
                    names.add(group.name)
        return sorted(name for name in names if ID.fullmatch(f"{name}/1"))

    def numbered(self, number: str) -> list[str]:
        """The ids of every group's problem of that number."""
        groups = {path.name for root in self.roots for path in root.glob("*/")}
        names = sorted(f"{group}/{number}" for group in groups)
        return [name for name in names if self.folder(name)]

    def distinct(self, names: Iterable[str]) -> list[str]:
        """These ids, without those that are only links to another of them."""
        folders = {name: self.folder(name) for name in names}
        paths = {folder.path for folder in folders.values() if folder}
        return [
            name
            for name, folder in folders.items()
            if not (folder and folder.path.resolve() in paths - {folder.path})
        ]

    def entries(self) -> list[Entry]:
        """Every problem or, while a thread makes the list, those found so far."""
        if not (self._in_background or self.is_listed.is_set()):
            self.make_the_list()
        return list(self._entries.values())

    def make_the_list(self) -> None:
        weakness: dict[str, tuple[bool, bool]] = {}
        for folder in (f for root in self.roots for f in self._under(root)):
            name = folder.name
            if name not in weakness or _weakness(folder) < weakness[name]:
                weakness[name] = _weakness(folder)
                key, can_judge = squashed(f"{name}:{folder.title}"), not folder.lack
                entry = Entry(name, folder.label, folder.link, can_judge, key)
                self._entries[name] = entry
        found = sorted(
            self._entries.values(), key=lambda e: (not e.can_judge, len(e.name), e.name)
        )
        self._entries = {entry.name: entry for entry in found}
        self.is_listed.set()

    def _under(self, top: Path, prefix: str = "") -> Iterator[Folder]:
        """The problems below a folder, whose ids begin with `prefix`. Behind one link
        it takes a linked problem, but looks behind no other, so that it cannot loop."""
        for path, inside, _ in os.walk(top):
            inside[:] = [child for child in inside if not child.startswith(".")]
            for child in (Path(path, child) for child in inside):
                name = prefix + child.relative_to(top).as_posix()
                is_link = child.is_symlink()
                if is_link and not self._leads_onward(child):
                    continue
                folder = read_folder(name, child, None, self.roots)
                if folder and ID.fullmatch(name):
                    yield folder
                if is_link and not prefix:
                    yield from self._under(child, f"{name}/")

    def _leads_onward(self, link: Path) -> bool:
        """Whether a link stays in the library, and is not to a folder above itself."""
        leads_back = is_inside(link.parent, [Path(os.path.realpath(link))])
        return is_inside(link, self.roots) and not leads_back


def _weakness(folder: Folder) -> tuple[bool, bool]:
    """Orders the folders of one id: a reference is better than answer files alone."""
    return bool(folder.lack), not (folder.lack or folder.programs("correct"))
