"""Every problem, built in or in the library, by whatever people call it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from bot.core.audience import LOCALES, Audience, strings
from bot.core.reply import Refusal
from bot.features.view import View, Views
from bot.library.catalogue import ID, Entry, Library, squashed
from bot.library.folder import Folder
from solvers.text.decoding import decode
from solvers.text.errors import clip
from solvers.text.mentions import BUILT_IN, mentioned

Subject = View[Any] | Folder  # what a program is judged on

_LINK = re.compile(r"https?://([^\s<>)]{1,300})")


def title_of(to: Audience, subject: Subject) -> str:
    return subject.title(to) if isinstance(subject, View) else to.plain(subject.label)


@dataclass(frozen=True)
class Problems:
    """A problem's name is a view's, such as `nexpr`, or a folder's id."""

    views: Views
    library: Library
    cache: Path

    def subject(self, name: str) -> Subject:
        if name in self.views:
            return self.views[name]
        if not (folder := self.library.folder(name)):
            raise Refusal("not_in_library", text=clip(name))
        if folder.lack:
            raise Refusal(f"lacks_{folder.lack}", text=folder.label)
        return folder

    def one(self, typed: str) -> Subject:
        if len(names := self.named(typed)) > 1:
            raise Refusal("several_problems", what=", ".join(names[:8]))
        return self.subject(names[0])

    def named(self, typed: str) -> list[str]:
        """Those that somebody may mean who was asked which. With none, their text."""
        typed = decode(typed[:200])[0].strip()
        if typed in self.views or self.library.folder(typed):
            return _as_ours([typed])
        if number := re.fullmatch(r"#?(\d+) ?번?", typed):
            return self.numbered(number[1]) or [typed]
        if names := self.mentioned_in(typed):
            return names
        found = self.search(Audience(), typed) if typed else []
        titles = (e for e in found if squashed(typed) in _titles(e))
        return [entry.name for entry in list(titles) or found] or [typed]

    def numbered(self, number: str) -> list[str]:
        number = number.lstrip("0")[:12]
        ours = [name for name in BUILT_IN if name.endswith(f"/{number}")]
        return _as_ours([*ours, *self.library.numbered(number)])

    def mentioned_in(self, text: str) -> list[str]:
        """By an id, a link or a labelled number, whether or not we have them."""
        ids = [name for name in ID.findall(text)[:20] if self.library.folder(name)]
        names = ids or mentioned(text)
        if not names and (links := {link.rstrip("/.") for link in _LINK.findall(text)}):
            entries = self.library.entries()
            names = [
                e.name
                for e in entries
                if e.link.partition("//")[2].rstrip("/") in links
            ]
        return _as_ours(names)

    def search(self, to: Audience, typed: str, most: int = 25) -> list[Entry]:
        """By id, number or title. The built-in problems come first."""
        typed = decode(typed[:100])[0].strip()
        wanted = mentioned(typed)[:1] or typed.casefold().split()

        ours = [
            Entry(name, view.title(to), "", True, squashed(":".join(_names_of(name))))
            for name, view in self.views.items()
        ]
        theirs = [e for e in self.library.entries() if e.name not in BUILT_IN]
        for word in wanted:
            ours, theirs = (
                [e for e in some if word in e.key] for some in (ours, theirs)
            )
        number, title = f"/{squashed(typed)}", f":{squashed(typed)}"
        exact = [
            e
            for e in theirs
            if typed and (e.name.endswith(number) or e.key.endswith(title))
        ]
        return list(dict.fromkeys([*ours, *exact, *theirs[:most]]))[:most]

    def suggestions(self, to: Audience, typed: str) -> dict[str, str]:
        """Labels of at most 100 characters, by name. A number is found on the disk
        too, in case the list is not yet made."""
        found = self.search(to, typed)
        if typed.isdecimal() and not any(e.name.endswith(f"/{typed}") for e in found):
            folders = map(self.library.folder, self.library.numbered(typed[:12]))
            exact = [
                Entry(f.name, f.label, "", not f.lack)
                for f in folders
                if f and f.name not in BUILT_IN
            ]
            found = sorted([*exact, *found], key=lambda e: e.name not in self.views)
        lacking = to.say("judge.lacking")
        return {
            e.name: e.label[:75] + ("" if e.can_judge else f" {lacking}")
            for e in found[:25]
        }


def _names_of(view: str) -> list[str]:
    ids = (id for id, name in BUILT_IN.items() if name == view)
    return [view, *ids, *(strings(language)[f"{view}.title"] for language in LOCALES)]


def _titles(entry: Entry) -> list[str]:
    """What is, whole, a name for it."""
    if entry.name in BUILT_IN.values():
        return [squashed(title) for title in _names_of(entry.name)]
    number, _, title = entry.label.partition(" ")
    return [number, squashed(title), squashed(entry.label)]


def _as_ours(names: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(BUILT_IN.get(name, name) for name in names))
