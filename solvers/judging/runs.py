"""What a trial asks of whoever runs a program: one input in, one `Run` out."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from solvers.text.errors import Note


class Ending(Enum):
    NORMAL = auto()
    CRASH = auto()
    TOO_SLOW = auto()
    ENDLESS_OUTPUT = auto()
    NOT_COMPILED = auto()
    OUR_LIMIT = auto()  # not the program's fault
    NO_TIME_LEFT = auto()  # for the trial as a whole


@dataclass(frozen=True)
class Run:
    ending: Ending
    output: str = ""  # what it printed or, for a function, what it returned
    why: Note | None = None  # a finding, for any ending but the normal one
    seconds: float = 0


Runner = Callable[[str], Run]
