"""How the values of a made input are arranged.

Size alone misses many slow programs: one that is quick on random numbers may be
quadratic on equal or sorted ones."""

from dataclasses import dataclass
from enum import StrEnum


class Shape(StrEnum):
    RANDOM = "random"
    EQUAL = "equal"
    RISING = "rising"
    FALLING = "falling"
    LEAST = "least"  # every value is the least that it may be
    MOST = "most"
    CORNER = "corner"  # some sizes and values at their least, and others at their most


@dataclass(frozen=True)
class Made:
    """What to tell a member of a large input that the bot made."""

    shape: str  # a Shape, or ""
    sizes: str  # such as "N = 500,000, M = 3", or ""
    is_at_the_bounds: bool
