"""Why a turtles program is wrong. Replaying its moves tells more than a model would."""

from collections.abc import Sequence
from itertools import chain

from solvers.builtin.grading import Output
from solvers.judging.verdict import NO_CAUSES, Causes, Finding
from solvers.text.errors import clip
from solvers.turtles.stacks import Stacks

Moves = Sequence[str]

_SAMPLE = 1000  # cases, or names
_SPACING = {
    "closing_blank": "blank_lines",
    "missing_blank": "blank_lines",
    "extra_blank": "blank_lines",
    "line_breaks": "output_format",
}


def replayed(case: Stacks, moves: Moves) -> Finding:
    """What wrong moves do: they are illegal, miss the goal, or reach it in too many."""
    if stranger := case.stranger_among(moves):
        return Finding("illegal_move", name=clip(stranger))
    pairs = zip(case.after(moves), case.goal, strict=True)
    for at, (got, wanted) in enumerate(pairs, 1):
        if got != wanted:
            return Finding("misses_goal", place=at, got=clip(got), wanted=clip(wanted))
    return Finding("too_many_moves", count=len(moves), fewest=len(case.moves()))


def _reaches_the_goal(case: Stacks, moves: Moves) -> bool:
    return case.after(moves) == list(case.goal)


def causes_in_spacing(findings: Sequence[Finding]) -> Causes:
    return frozenset(_SPACING[f.code] for f in findings if f.code in _SPACING)


def causes_in(
    cases: Sequence[Stacks],
    right: Sequence[Moves],
    given: Sequence[Moves],
    wrong: Sequence[int],
    output: Output,
) -> Causes:
    if not wrong:
        one_case = output.complete and len(given) == 1 < len(cases)
        return frozenset(["reads_one_case"] if one_case else [])
    first = wrong[0]
    sample = sorted({*wrong[:_SAMPLE], *range(min(len(cases), len(given), _SAMPLE))})
    answered = [(cases[at], right[at], given[at]) for at in sample]
    if any(
        len(case.start) > _SAMPLE or len(block) > _SAMPLE for case, _, block in answered
    ):
        return NO_CAUSES  # far past the statement's limits
    if _only_dressed_up(cases, right, given):
        return frozenset(["output_format"])
    if _read_a_line_late(cases, given):
        return frozenset(["shifted_lines"])
    if _cut_at_spaces(cases[first], given[first]):
        return frozenset(["name_cut_at_space"])
    if all(block == _ignoring_case(case) for case, _, block in answered) or all(
        _folded(block) == _folded(moves) for _, moves, block in answered
    ):
        return frozenset(["ignores_letter_case"])
    if all(block == moves[::-1] for _, moves, block in answered):
        return frozenset(["reversed_moves"])
    if all(_reaches_the_goal(cases[at], given[at]) for at in wrong):
        return frozenset(["not_shortest"])
    backward = (_reaches_the_goal(case, block[::-1]) for case, _, block in answered)
    if len(wrong) > 2 and all(backward):
        return frozenset(["reversed_moves", "not_shortest"])
    return NO_CAUSES


def _folded(names: Moves) -> list[str]:
    return [name.casefold() for name in names]


def _ignoring_case(case: Stacks) -> Moves:
    count = len(Stacks(_folded(case.start), _folded(case.goal)).moves())
    return tuple(reversed(case.goal[:count]))


def _only_dressed_up(
    cases: Sequence[Stacks], right: Sequence[Moves], given: Sequence[Moves]
) -> bool:
    """The right names in the right order, but as a list, or with headings between."""
    lines, moves = list(chain.from_iterable(given)), list(chain.from_iterable(right))
    if not moves or len(lines) > _SAMPLE or len(cases) > _SAMPLE:
        return False
    names = {name for case in cases for name in case.start}
    if set(lines) <= names:
        return False
    if len(moves) > 1 and [line for line in lines if line in names] == moves:
        return True
    plain = str.maketrans("", "", "[]'\", ")
    printed, wanted = "".join(lines), "".join(moves)
    is_list = "," in printed or "[" in printed
    return is_list and printed.translate(plain) == wanted.translate(plain)


def _read_a_line_late(cases: Sequence[Stacks], given: Sequence[Moves]) -> bool:
    """`getline` straight after `cin >> n` reads an empty name, and the rest one late.

    The next count then meets a name, so nothing more is printed."""
    names = ["", *cases[0].start, *cases[0].goal]
    n = len(cases[0].start)
    late = Stacks(names[:n], names[n : 2 * n]).moves()
    telling = len(cases) > (1 if len(late) > 1 else 10)  # one name proves little
    return telling and list(chain.from_iterable(given)) == late


def _cut_at_spaces(case: Stacks, moves: Moves) -> bool:
    words = {word for name in case.start for word in name.split()}
    return set(moves) <= words and not set(moves) <= set(case.start)
