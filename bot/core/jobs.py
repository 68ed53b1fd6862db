"""A job: some work, where to do it, and how to show its reply."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from enum import Enum, auto
from typing import TypeAlias

from bot.core.audience import DISCORD_CAPACITY, Audience
from bot.core.reply import Form, Reply
from solvers.text.decoding import Source
from solvers.text.errors import InputError


class Lane(Enum):
    """As at a supermarket, a job waits only for those in its own lane."""

    INSTANT = auto()  # no wait at all: it runs on the event loop
    ANSWERS = auto()  # one question, which may need a table built
    FILES = auto()  # a small input
    CHECKS = auto()
    HEAVY = auto()  # pictures, and whatever has large files
    HELP = auto()  # it may wait for the sandbox's self-test
    PROGRAMS = auto()  # runs in the sandbox


@dataclass(frozen=True)
class Upload:
    """A file that is still on Discord's servers."""

    name: str
    size: int
    content_type: str
    download: Callable[[], Awaitable[bytes]]
    alt: str | None = None


Given = str | Upload  # pasted or uploaded


# What only Discord has, beside a reply: a form to open, or a further job.
Response: TypeAlias = "Reply | Form | Job"
Work = Callable[[Audience], Response]


@dataclass(frozen=True)
class Pending:
    """Work that can begin once its files have been downloaded."""

    given: Sequence[Given]
    work: Callable[[Audience, Sequence[Source]], Response]


@dataclass(frozen=True)
class Job:
    work: Work | Pending
    lane: Lane = Lane.INSTANT
    _: KW_ONLY
    private: bool = False
    edit: bool = False  # replace the message whose button was pressed


def reading(given: Given, work: Callable[[Audience, Source], Response]) -> Pending:
    return Pending([as_text(given)], lambda to, sources: work(to, sources[0]))


def as_text(given: Given) -> Given:
    """Refuses what need not be downloaded to be refused."""
    if isinstance(given, Upload):
        # A phone's photo may be too large as well, but that is not what to mend.
        if given.content_type.startswith("image/"):
            raise InputError("image")
        DISCORD_CAPACITY.require_size(given.size)
    return given
