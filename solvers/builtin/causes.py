"""When a cause may be named. A false cause is worse than none.

A model is a wrong program that we can run, labelled with its causes. Only a model that
gives every answer of the person's counts, and only the causes that all such models
share are settled."""

from collections.abc import Iterable, Sequence

from solvers.judging.verdict import NO_CAUSES, Causes

_ENOUGH_FOR_A_SHIFT = 8


def shared_by(fitting: Iterable[Causes]) -> Causes:
    models = list(fitting)
    return frozenset.intersection(*models) if models else NO_CAUSES


def is_shifted(expected: Sequence[object], given: Sequence[object]) -> bool:
    """Whether these are the right answers, but each a line too early or too late."""
    expected, given = list(expected), list(given)
    if len(expected) < _ENOUGH_FOR_A_SHIFT or given[: len(expected)] == expected:
        return False
    return given == expected[1:] or given[1:] == expected
