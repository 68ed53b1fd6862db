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
        target, mark = "", "ok" if self.holds else "MISSED"
        if self.least > -inf:
            target = f">= {self.least:g}"
        elif self.most < inf:
            target = f"<= {self.most:g}"
        else:
            mark = ""
        return (
            f"{self.what:<58} {self.figure:>10,.2f} {target:>9} {mark:<6} {self.detail}"
        )


def ratio(what: str, ours: float, theirs: float, most: float) -> Row:
    """Of two times, in seconds."""
    return Row(what, ours / theirs, f"{ours:.2f} s against {theirs:.2f}", most=most)
