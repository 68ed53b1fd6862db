"""One line of a benchmark's table."""

from dataclasses import dataclass
from math import inf


@dataclass(frozen=True)
class Row:
    what: str
    figure: float
    detail: str
    least: float = -inf
    most: float = inf

    @property
    def holds(self) -> bool:
        return self.least <= self.figure <= self.most

    def __str__(self) -> str:
        target = (
            f">= {self.least:g}"
            if self.least > -inf
            else f"<= {self.most:g}"
            if self.most < inf
            else ""
        )
        mark = "" if not target else "ok" if self.holds else "MISSED"
        return (
            f"{self.what:<58} {self.figure:>10,.2f} {target:>9} {mark:<6} {self.detail}"
        )
