"""One problem's folder: its metadata, and what each of its files is."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from bot.running.languages import LANGUAGES
from solvers.judging.task import Limits
from solvers.text.decoding import decode
from solvers.text.programs import language_of

METADATA = "metadata.yaml"
DEFAULT_LIMITS = Limits(seconds=2, megabytes=256)


@dataclass(frozen=True)
class Folder:
    name: str  # its id, such as boj/1260
    path: Path
    files: Sequence[str]  # in the order of their names
    testlib: Path | None = None
    title: str = ""
    link: str = ""
    limits: Limits = DEFAULT_LIMITS
    is_special: bool = False  # an input may have several right answers
    has_no_input: bool = False
    codes: Mapping[str, str] = field(default_factory=dict)  # a file's language tag
    broken: str = ""  # what is wrong with its metadata

    @property
    def label(self) -> str:
        """As people know it: 1260 DFS와 BFS."""
        return f"{self.name.removeprefix('boj/')} {self.title}".strip()

    def programs(self, prefix: str) -> list[str]:
        named = (name for name in self.files if name.startswith(prefix))
        return [name for name in named if language_of("", name) in LANGUAGES]

    def only(self, stem: str) -> str | None:
        """Its validator or its checker."""
        return next(iter(self.programs(f"{stem}.")), None)

    @property
    def fixed_inputs(self) -> list[str]:
        """An answer is never an input."""
        names = [n for n in self.files if n.startswith("testcase") or ".in" in n]
        return [n for n in names if ".out" not in n and not language_of("", n)]

    def answer_file(self, name: str) -> str | None:
        is_made = name.startswith("singlegen")
        answer = f"{name}.out" if is_made else name.replace(".in", ".out", 1)
        return answer if answer != name and answer in self.files else None

    @property
    def lack(self) -> str | None:
        """The code for why it cannot be judged, if it cannot."""
        if self.broken:
            return "metadata"
        if not self.programs("correct"):
            others = any(name.startswith("correct") for name in self.files)
            return "language" if others else "reference"
        makers = self.programs("generator") or self.programs("singlegen")
        return None if makers or self.fixed_inputs or self.has_no_input else "cases"


def read_folder(name: str, path: Path, testlib: Path | None) -> Folder | None:
    """None if it is no problem's folder. A link in it could lead anywhere, so it does
    not count as a file."""
    try:
        files = sorted(
            e.name for e in os.scandir(path) if e.is_file(follow_symlinks=False)
        )
    except OSError:
        return None
    if METADATA not in files:
        is_problem = any(file.startswith("correct") for file in files)
        return Folder(name, path, files, testlib) if is_problem else None
    import yaml  # slow to load, and the built-in problems do without it

    try:
        text = decode((path / METADATA).read_bytes())[0]
        data = yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader)) or {}
        return Folder(name, path, files, testlib, **_settings(data))
    except (OSError, yaml.YAMLError, ValueError, TypeError, AttributeError) as error:
        return Folder(name, path, files, testlib, broken=" ".join(str(error).split()))


def _settings(data: dict[str, Any]) -> dict[str, Any]:
    """Every value is text, so that a title such as 007 or No stays what it is."""

    def value(key: str) -> str:
        if not isinstance(text := data.get(key, ""), str):
            raise ValueError(f"{key} must be a single value")
        return "" if text in ("null", "~") else text

    def amount(key: str) -> float:
        if not (value(key) or "0").replace(".", "", 1).isdecimal():
            raise ValueError(f"{key} must be a plain number")
        return min(float(value(key) or 0), 10**6)

    seconds = amount("timeLimitMs") / 1000 or DEFAULT_LIMITS.seconds
    return {
        "title": " ".join(value("title").split())[:80],
        "link": value("externalLink"),
        "limits": Limits(
            seconds, int(amount("memoryLimitMb")) or DEFAULT_LIMITS.megabytes
        ),
        "is_special": value("isSpecialJudge").lower() in ("true", "yes"),
        "has_no_input": value("outputOnly").lower() in ("true", "yes"),
        "codes": {file: str(tag) for file, tag in (data.get("codes") or {}).items()},
    }
