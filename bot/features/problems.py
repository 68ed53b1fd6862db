"""Every problem, built in or in the library, by whatever people call it."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from bot.core.recipient import LOCALES, Recipient, strings
from bot.core.reply import Refusal
from bot.library.catalogue import ID, Entry, Library, squashed
from bot.library.problem import Problem
from bot.library.task import FolderProblem
from solvers.text.decoding import decode
from solvers.text.errors import clip
from solvers.text.mentions import BUILT_IN, Mention, mentioned, mentions, site_of

_LINK = re.compile(r"https?://(?:www\.)?([^\s<>)]{1,300})")
# What a second download or a copy adds to a file's name. Discord makes "_1" of " (1)".
_COPY = re.compile(r"(?i)(?:\(\d\d?\)|_\d|[ _-]{1,3}(?:copy|복사본|사본))$")


@dataclass(frozen=True)
class Problems:
    """A problem's name is a built-in one's, such as `nexpr`, or a folder's id."""

    built_in: Mapping[str, Problem]
    library: Library
    cache: Path

    def get(self, name: str) -> Problem:
        if name in self.built_in:
            return self.built_in[name]
        if not (folder := self.library.folder(name)):
            raise Refusal("not_in_library", text=clip(name))
        if folder.lack:
            raise Refusal(f"lacks_{folder.lack}", text=folder.label)
        return FolderProblem(folder, self.cache)

    def one(self, typed: str) -> Problem:
        if len(names := self.named(typed)) > 1:
            raise Refusal("several_problems", what=", ".join(names[:8]))
        return self.get(names[0])

    def named(self, typed: str) -> list[str]:
        """The problems that fit what somebody typed when asked for one. If none does,
        the list holds what they typed, for `get` to refuse."""
        typed = decode(typed[:200])[0].strip()
        if typed in self.built_in or self.library.folder(typed):
            return _as_ours([typed])
        if number := re.fullmatch(r"#?(\d+) ?번?", typed):
            return self.numbered(number[1]) or [typed]
        if names := self.mentioned_in(typed):
            return names
        found = self.search(Recipient(), typed) if typed else []
        titles = (e for e in found if squashed(typed) in _titles(e))
        return [entry.name for entry in list(titles) or found] or [typed]

    def numbered(self, number: str, sites: Sequence[str] = ()) -> list[str]:
        """The problems of this number at those sites or, with none, in any group. Where
        we have it at only some of the sites, the others' ids are there too, since the
        person may mean one of those."""
        number = number.lstrip("0")[:12]
        ids = [name for name in BUILT_IN if name.endswith(f"/{number}")]
        ids += self.library.numbered(number)
        if not (names := self._at(sites, ids)):
            return []
        lacking = [f"{site}/{number}" for site in sites if not self._at([site], ids)]
        return list(dict.fromkeys([*names, *lacking]))

    def titled(self, file_stem: str, sites: Sequence[str] = ()) -> list[str]:
        """The problems whose title is the whole of a file's name. Signs such as + and ?
        are ignored only if nothing fits with them, since an upload may lose them."""
        titles = [(entry.name, entry.title) for entry in self.library.entries()]
        titles += [(id, t) for id, view in BUILT_IN.items() for t in _names_of(view)]
        original = _COPY.sub("", file_stem.strip())
        tries = (file_stem, _spelling), (original, _spelling), (file_stem, _letters)
        for stem, reduced in tries:
            wanted = reduced(stem)
            if wanted and (ids := [id for id, t in titles if reduced(t) == wanted]):
                return self._at(sites, ids)
        return []

    def mentioned_in(self, text: str, around: Sequence[Mention] = ()) -> list[str]:
        """The problems that a text names by an id, a link or a labelled number, even
        those that we lack. `around` may tell whose number a "1260번" is."""
        if ids := [name for name in ID.findall(text)[:20] if self.library.folder(name)]:
            return _as_ours(ids)
        found, names = mentions(text, self.library.groups()), []
        for site, number in found:
            if number:
                sites = [site] if site else sites_for(number, [*found, *around])
                lacking = [f"{site}/{number}" for site in sites or ["boj"]]
                names += self.numbered(number, sites) or lacking
        if not names and (links := _addresses(text)):
            names = [
                e.name for e in self.library.entries() if links & _addresses(e.link)
            ]
        return _as_ours(self.library.distinct(names))

    def _at(self, sites: Sequence[str], ids: Sequence[str]) -> list[str]:
        """Those of the ids that are at one of the sites, if any site is given."""
        ids = [id for id in ids if not sites or site_of(id.split("/")[0]) in sites]
        return _as_ours(self.library.distinct(ids))

    def search(self, to: Recipient, typed: str, most: int = 25) -> list[Entry]:
        """The problems whose id or title holds every word typed: the built-in ones,
        then those with just that number or title, then the rest."""
        typed = decode(typed[:100])[0].strip()
        typed = re.sub(r"^(\d+) ?번$", r"\1", typed)
        wanted = mentioned(typed)[:1] or typed.casefold().split()
        ours = [
            Entry(
                name,
                view.title(to.language),
                "",
                True,
                squashed(":".join(_names_of(name))),
            )
            for name, view in self.built_in.items()
        ]
        theirs = [e for e in self.library.entries() if e.name not in BUILT_IN]
        for word in wanted:
            ours = [entry for entry in ours if word in entry.key]
            theirs = [entry for entry in theirs if word in entry.key]
        number, title = f"/{squashed(typed)}", f":{squashed(typed)}"
        exact = [
            e
            for e in theirs
            if typed and (e.name.endswith(number) or e.key.endswith(title))
        ]
        return list(dict.fromkeys([*ours, *exact, *theirs[:most]]))[:most]

    def suggestions(self, to: Recipient, typed: str) -> dict[str, str]:
        """Autocomplete's choices: each problem's name and its label. A number is also
        looked up on the disk, in case the list is not yet made."""
        found = self.search(to, typed)
        if typed.isdecimal() and not any(e.name.endswith(f"/{typed}") for e in found):
            folders = map(self.library.folder, self.library.numbered(typed[:12]))
            exact = [
                Entry(f.name, f.label, "", not f.lack)
                for f in folders
                if f and f.name not in BUILT_IN
            ]
            found = sorted([*exact, *found], key=lambda e: e.name not in self.built_in)
        lacking = to.say("judge.lacking")
        return {
            e.name: e.label[:75] + ("" if e.can_judge else f" {lacking}")
            for e in found[:25]
        }


def sites_for(number: str, found: Sequence[Mention]) -> list[str]:
    """Whose a number is: the sites named with it, else those named with no number."""
    beside = [site for site, its in found if site and its == number.lstrip("0")]
    return beside or [site for site, its in found if not its]


def _addresses(text: str) -> set[str]:
    return {link.rstrip("/.") for link in _LINK.findall(text)}


def _spelling(title: str) -> str:
    """A title as a file's name keeps it. BaekjoonHub writes wide signs for + and ?."""
    return squashed(unicodedata.normalize("NFKC", title)).replace("_", "")


def _letters(title: str) -> str:
    return re.sub(r"\W", "", _spelling(title))


def _names_of(view: str) -> list[str]:
    ids = (id for id, name in BUILT_IN.items() if name == view)
    return [view, *ids, *(strings(language)[f"{view}.title"] for language in LOCALES)]


def _titles(entry: Entry) -> list[str]:
    """The texts that name this problem exactly, squashed."""
    if entry.name in BUILT_IN.values():
        return [squashed(title) for title in _names_of(entry.name)]
    number, _, title = entry.label.partition(" ")
    return [number, squashed(title), squashed(entry.label)]


def _as_ours(names: Iterable[str]) -> list[str]:
    """The names without repeats, and with `mulgame` for an id such as boj/4370."""
    return list(dict.fromkeys(BUILT_IN.get(name, name) for name in names))
