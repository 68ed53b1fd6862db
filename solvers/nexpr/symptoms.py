"""Faults that a nexpr program's answers show directly, with no model.

Each spoils one kind of case, and spares that kind's neighbours."""

from typing import NamedTuple

from solvers.judging.causes import NO_CAUSES, Causes
from solvers.nexpr.textbook import Pairs, Search, Table


class Answer(NamedTuple):
    digit: int
    number: int
    right: int
    given: str

    @property
    def is_right(self) -> bool:
        return self.given == str(self.right)

    @property
    def is_too_high(self) -> bool:
        """It found a longer way, or none."""
        longer = self.given.isdecimal() and int(self.given) > self.right
        return self.right > 0 and (longer or self.given == "-1")


def is_constant(answers: list[Answer]) -> bool:
    """A stub often handles number = N, and nothing else."""
    others = [answer for answer in answers if answer.number != answer.digit]
    easy = {answer.right for answer in others if 0 < answer.right <= 4}
    return len(others) >= 4 and len(easy) >= 2 and len({a.given for a in others}) == 1


def plain_to_see(answers: list[Answer]) -> Causes:
    """For a program that no model fits, but that gets the easiest cases right."""
    alone = [a for a in answers if a.right == 1]
    runs = [a for a in answers if a.right > 1 and set(str(a.number)) == {str(a.digit)}]
    easy = [a for a in answers if a.right == 2 and a not in runs]
    if len(easy) < 4 or not all(a.is_right for a in easy):
        return NO_CAUSES
    has_runs = all(a.is_right for a in runs)
    glued = [a for a in answers if a.number == 10 + a.digit and a.right > 3]  # N / N, N
    nested = [
        a for a in answers if 0 < a.right <= 5 and a not in runs and _is_nested(a)
    ]
    for_none = {a.given for a in answers if a.right == -1}
    seen = {
        "first_layer_unchecked": len(alone) > 1
        and all(a.given in ("2", "3") for a in alone),
        "no_concatenation": len(runs) > 2 and all(a.is_too_high for a in runs),
        "glued_digit": len(glued) > 1 and all(a.given == "3" for a in glued),
        "no_parentheses": has_runs and _is_chained(nested),
        "wrong_use_limit": _gives_up_early([a for a in answers if a not in runs]),
        "wrong_not_found": for_none in ({"0"}, {"None"}, {"undefined"}, {"null"}),
    }
    return frozenset(cause for cause, is_seen in seen.items() if is_seen)


def _gives_up_early(answers: list[Answer]) -> bool:
    """For each digit it is right up to some count of uses, and says -1 above that."""
    wrong = [a for a in answers if not a.is_right]
    if len(wrong) < 4 or any(a.given != "-1" for a in wrong):
        return False
    found = [a for a in answers if a.is_right and a.right > 0]
    beyond = all(a.right > b.right for a in wrong for b in found if a.digit == b.digit)
    return beyond and any(a.right <= 6 for a in wrong)  # other faults begin at 7 or 8


def _is_nested(answer: Answer) -> bool:
    """Whether it needs two results joined, as 17 = 4 * 4 + 4 / 4 does."""
    chains = Table(Search(Pairs.CHAIN_BOTH_WAYS), answer.digit)
    return answer.right > 1 and not chains.computes(answer.number, answer.right)


def _is_chained(nested: list[Answer]) -> bool:
    """It finds only a longer way wherever two results must be joined."""
    longer = [a for a in nested if a.is_too_high and a.given != "-1"]
    return len(longer) > 1 and len(nested) > 2 and all(a.is_too_high for a in nested)
