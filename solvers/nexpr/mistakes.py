"""Why a nexpr program is wrong, from its answers alone.

Real programs often have two faults, so these combine. A model is a `Search`, which
builds the layers, with a `Report`, which turns them into an answer. We look for every
model of up to three faults that gives all of the person's answers, and name the causes
that they share. That is cheap because the cases with small answers come first: most
models fail there, before any large layer is built."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import Any

from solvers.judging.causes import NO_CAUSES, Causes
from solvers.nexpr.answers import is_a_value
from solvers.nexpr.layers import JUDGE_USES, min_uses
from solvers.nexpr.parsing import Case
from solvers.nexpr.symptoms import Answer, is_constant, plain_to_see
from solvers.nexpr.textbook import Division, Pairs, Search, Table

ENOUGH_CASES = 10  # fewer fit a wrong model by chance
PLENTY_OF_CASES = 30  # and fewer than this still fit a contrived one
MOST_FAULTS = 3
_CHEAP_LAYERS = 6
_MOST_USES = 17  # that any input needs
_SAMPLE = 100  # of a long input: this many wrong answers, and as many others


@dataclass(frozen=True)
class Report:
    """With its defaults, it is right."""

    unchecked: range = range(0)  # the lengths of run that it never compares with number
    limit: str = "8"  # or "7", "N" or "more"
    offset: int = 0
    one_is_free: bool = False
    not_found: str = "-1"


# For each field of the two, its settings and the cause that each stands for.
Switches = Mapping[str, Mapping[Any, str]]

_SEARCH_SWITCHES: Switches = {
    "pairs": {
        Pairs.ALL: "",
        Pairs.CHAIN: "no_parentheses",
        Pairs.CHAIN_BOTH_WAYS: "no_parentheses",
        Pairs.CHAIN_OF_DIGITS: "no_parentheses",
        Pairs.CHAIN_OF_DIGITS_BOTH_WAYS: "no_parentheses",
        Pairs.SMALLER_FIRST: "half_the_splits",
        Pairs.LARGER_FIRST: "half_the_splits",
        Pairs.SMALLER_FIRST_IN_DIFFERENCES: "half_the_splits",
        Pairs.LARGER_FIRST_IN_DIFFERENCES: "half_the_splits",
        Pairs.LARGER_FIRST_IN_QUOTIENTS: "half_the_splits",
    },
    "division": {
        Division.TOWARD_ZERO: "",
        Division.FLOOR: "floor_division",
        Division.REAL: "real_division",
        Division.EXACT: "only_exact_division",
    },
    "from_zero": {False: "", True: ""},  # no faults, but they change what one does
    "positive": {False: "", True: ""},
    "capped": {False: "", True: "capped_values"},
    "glue": {False: "", True: "glued_digit"},
    "runs": {True: "", False: "no_concatenation"},
}
_REPORT_SWITCHES: Switches = {
    "unchecked": {
        range(0): "",
        range(1, 2): "first_layer_unchecked",
        range(2, 9): "no_concatenation",
        range(1, 9): "no_concatenation",
    },
    "limit": {"8": ""} | dict.fromkeys(["7", "N", "more"], "wrong_use_limit"),
    "offset": {0: "", -1: "count_off_by_one", 1: "count_off_by_one"},
    "one_is_free": {False: "", True: "one_is_free"},
}


def causes_in(
    cases: Sequence[Case], given: Sequence[str], wrong: Sequence[int]
) -> Causes:
    sample = {*wrong[:_SAMPLE], *range(min(len(given), _SAMPLE))}
    # What is no value, such as "(timeout)", says nothing either way.
    known = {
        Answer(*cases[at], min_uses(*cases[at]), given[at])
        for at in sample
        if is_a_value(given[at])
    }
    answers = sorted(known, key=_order)
    if is_constant(answers):
        return frozenset(["constant_answer"])
    if len(answers) < ENOUGH_CASES or all(a.is_right for a in answers):
        return NO_CAUSES
    modelled = _shared_by_models(answers)
    return plain_to_see(answers) if modelled is None else modelled


def shown_early(answers: list[Answer]) -> Causes:
    """Few cases fit a model by chance, so on those a cause must be plain to see too."""
    seen = plain_to_see(answers)
    modelled = _shared_by_models(sorted(answers, key=_order)) if seen else None
    return seen if modelled is None else seen & modelled


def _order(answer: Answer) -> tuple[int, bool, Answer]:
    """Cheap cases first. Of the costly ones, a wrong answer rules out the most."""
    uses = int(answer.given) if answer.given.isdecimal() else 0
    layers = uses if 0 < uses < JUDGE_USES else JUDGE_USES
    return (
        layers if answer.is_right else min(layers, _CHEAP_LAYERS),
        answer.is_right,
        answer,
    )


def _shared_by_models(answers: list[Answer]) -> Causes | None:
    """None if no model fits, or only a contrived one."""
    shared: Causes | None = None
    reports = list(_reports(answers))
    wrong = sum(not answer.is_right for answer in answers)
    credible = len(answers) >= PLENTY_OF_CASES
    for search, its_causes in _searches():
        tables = {digit: Table(search, digit) for digit in range(1, 10)}
        for report, more in reports:
            causes = its_causes | more
            if _faults(causes) > MOST_FAULTS or (
                shared is not None and shared <= causes
            ):
                continue  # too unlikely, or it could change nothing
            if all(_gives(tables[answer.digit], report, answer) for answer in answers):
                shared = causes if shared is None else shared & causes
                # A fault in the search shows only indirectly. On few cases, trust just
                # one of those, and only if it explains more than one answer.
                credible = credible or _faults(its_causes) <= (1 if wrong > 1 else 0)
    return shared if credible else None


def _faults(causes: Causes) -> int:
    return len(causes - {"floor_division"})


@cache
def _searches() -> list[tuple[Search, Causes]]:
    """The simplest first."""
    searches = []
    for settings, causes in _combined(_SEARCH_SWITCHES):
        search = Search(**settings)
        if _faults(causes) < MOST_FAULTS and not _is_a_twin(search):
            searches.append((search, causes))
    return sorted(searches, key=lambda pair: len(pair[1]))


def _is_a_twin(search: Search) -> bool:
    """Whether one of its switches makes no difference."""
    is_chain = search.pairs in (Pairs.CHAIN, Pairs.CHAIN_OF_DIGITS)
    needs_negatives = search.from_zero or search.division is Division.FLOOR
    return (search.positive and needs_negatives) or (search.from_zero and not is_chain)


def _reports(answers: list[Answer]) -> Iterator[tuple[Report, Causes]]:
    for_none = {answer.given for answer in answers if answer.right == -1}
    not_found = {"-1": ""}
    if len(for_none) == 1 and not for_none <= set("12345678"):
        not_found = {for_none.pop(): "wrong_not_found"} | not_found
    for settings, causes in _combined({**_REPORT_SWITCHES, "not_found": not_found}):
        yield Report(**settings), causes


def _combined(switches: Switches) -> Iterator[tuple[dict[str, Any], Causes]]:
    """Every way to set these switches that has few enough faults."""
    for chosen in product(*(switch.items() for switch in switches.values())):
        causes = frozenset(cause for _, cause in chosen if cause)
        if _faults(causes) <= MOST_FAULTS:
            settings = (setting for setting, _ in chosen)
            yield dict(zip(switches, settings, strict=True)), causes


def _gives(table: Table, report: Report, answer: Answer) -> bool:
    digit, number, _, given = answer
    if report.one_is_free and number == 1:
        return given == "1"
    limit = {"7": 7, "N": min(digit, JUDGE_USES)}.get(report.limit, JUDGE_USES)
    claimed = int(given) - report.offset if given.isdecimal() else None
    for uses in range(1, limit + 1):
        checked = uses not in report.unchecked
        if table.computes(number, uses) or (checked and table.is_run(number, uses)):
            # One that counts too high may then take its 9 for too many.
            return claimed == uses or (
                uses + report.offset > 8 and given == report.not_found
            )
        if claimed == uses and given != report.not_found:
            return False
    # We build no ninth layer, so a model that goes on may find anything there.
    goes_on = report.limit == "more" or report.offset < 0
    return given == report.not_found or (
        goes_on and claimed is not None and JUDGE_USES < claimed <= _MOST_USES
    )
