"""A job: a request, where to work on it, and how to show its reply."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from enum import Enum, auto
from typing import Protocol

from bot.core.audience import DISCORD_LIMITS, Audience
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
    PROGRAMS = auto()  # runs in the sandbox


class Step(Protocol):
    """A `Request`, or what only Discord has: it opens a form, or leads to a job."""

    def reply(self, to: Audience) -> "Reply | Form | Job": ...


@dataclass(frozen=True)
class Upload:
    """A file that is still on Discord's servers."""

    name: str
    size: int
    content_type: str
    download: Callable[[], Awaitable[bytes]]
    alt: str | None = None


Given = str | Upload  # pasted or uploaded


@dataclass(frozen=True)
class Pending:
    """A request that can be built once its files have been downloaded."""

    given: Sequence[Given]
    build: Callable[[Sequence[Source]], Step]


@dataclass(frozen=True)
class Job:
    request: Step | Pending
    lane: Lane = Lane.INSTANT
    _: KW_ONLY
    private: bool = False
    edit: bool = False  # replace the message whose button was pressed


def reading(given: Given, build: Callable[[Source], Step]) -> Pending:
    return Pending([_as_text(given)], lambda sources: build(sources[0]))


def reading_both(
    first: Given, second: Given, build: Callable[[Source, Source], Step]
) -> Pending:
    both = [_as_text(first), _as_text(second)]
    return Pending(both, lambda sources: build(sources[0], sources[1]))


def _as_text(given: Given) -> Given:
    """Refuses what need not be downloaded to be refused."""
    if isinstance(given, Upload):
        # A phone's photo may be too large as well, but that is not what to mend.
        if given.content_type.startswith("image/"):
            raise InputError("image")
        DISCORD_LIMITS.require_size(given.size)
    return given
