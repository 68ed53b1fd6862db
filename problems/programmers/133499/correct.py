import re


def solution(babbling):
    """A word is a run of sounds, of which none is followed by itself."""
    sayable = re.compile(r"(?:(aya|ye|woo|ma)(?!\1))+")
    return sum(1 for word in babbling if sayable.fullmatch(word))
