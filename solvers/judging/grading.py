"""The steps of grading that the problems share."""

from collections.abc import Callable, Sequence
from itertools import chain, zip_longest
from typing import TypeVar

from solvers.judging.verdict import Counterexample, Finding, Result, Verdict
from solvers.text.errors import clip
from solvers.text.output import Output

Question = TypeVar("Question")  # of an input: nexpr's pair, or mulgame's n
Size = Callable[[Question], tuple[int, ...]]  # to tell which case is the smallest
Write = Callable[[Sequence[Question]], str]  # an input file

_MOST_GIVEN = 10_000  # lines of one case's answer that a counterexample repeats


def squeezed(text: str) -> str:
    return text.replace(" ", "").replace("\t", "")


def grade_lines(
    cases: Sequence[Question],
    expected: Sequence[str],
    output: Output,
    size: Size[Question],
    write: Write[Question],
) -> Verdict:
    """For a judge that wants exactly one line for each case."""
    if same_but_for_spaces(expected, output.lines):
        return grade_spacing(len(cases), expected, output)
    answers = answer_lines(expected, output)
    pairs = enumerate(zip(expected, answers, strict=False))
    wrong = [at for at, (ours, theirs) in pairs if squeezed(ours) != squeezed(theirs)]
    return tally(cases, lambda at: expected[at] + "\n", answers, wrong, size, write)


def same_but_for_spaces(ours: Sequence[str], theirs: Sequence[str]) -> bool:
    a, b = (chain.from_iterable(map(squeezed, lines)) for lines in (ours, theirs))
    return all(x == y for x, y in zip_longest(a, b))


def answer_lines(expected: Sequence[str], output: Output) -> list[str]:
    """The filled lines, less a last one that was cut off when the program stopped."""
    answers = [line for line in output.lines if line.strip()]
    if output.mid_line and 0 < len(answers) < len(expected):
        last, right = answers[-1], expected[len(answers) - 1]
        if last != right and right.startswith(last):
            answers.pop()
    return answers


def tally(
    cases: Sequence[Question],
    expected: Callable[[int], str],
    answers: Sequence[str | Sequence[str]],
    wrong: Sequence[int],
    size: Size[Question],
    write: Write[Question],
) -> Verdict:
    """Each answer is a line or several. They may be too few or too many. `wrong` and
    `expected` go by index.

    A case with no answer is never blamed: a program that dies loses what it had
    buffered, so the fault may lie anywhere after the last answer."""
    total, extra = len(cases), answers[len(cases) :]
    missing = max(total - len(answers), 0)
    if not (wrong or missing or extra):
        return Verdict(Result.ACCEPTED, total)
    findings = []
    if missing:
        findings.append(Finding("missing" if answers else "empty", count=missing))
    if extra:
        first = clip(str(extra[0]))
        findings.append(Finding("extra", count=len(extra), text=first))
    smallest = None
    if wrong:
        at = min(wrong, key=lambda at: size(cases[at]))
        given = answers[at]
        lines = [given, ""] if isinstance(given, str) else [*given[:_MOST_GIVEN], "\n"]
        smallest = Counterexample(
            write([cases[at]]), expected(at), "\n".join(lines), at + 1
        )
    return Verdict(
        Result.WRONG_ANSWER, total, len(wrong), missing, smallest, findings=findings
    )


def unmatched(total: int, answers: Sequence[str], odd: str) -> Verdict:
    """Stray lines stand among the answers, so no case can be blamed."""
    why = Finding("unmatched", count=len(answers), total=total, text=clip(odd))
    return Verdict(Result.WRONG_ANSWER, total, findings=[why])


def grade_spacing(total: int, expected: Sequence[str], output: Output) -> Verdict:
    """For an output that is right but for its white space, if even that differs."""
    if output.pasted:
        expected = Output(expected, range(len(expected))).trimmed().lines
    for at, (ours, theirs) in enumerate(zip_longest(expected, output.lines)):
        if ours != theirs:
            line = output.numbers[at] if theirs is not None else at + 1
            why = _spacing(ours, theirs, line)
            return Verdict(Result.PRESENTATION_ERROR, total, findings=[why])
    return Verdict(Result.ACCEPTED, total)


def _spacing(ours: str | None, theirs: str | None, line: int) -> Finding:
    if theirs is None:
        return Finding("closing_blank", line=line)
    if theirs.rstrip(" \t") == ours:
        return Finding("trailing_space", line=line)
    if ours is not None and squeezed(ours) == squeezed(theirs):
        return Finding(
            "leading_space" if theirs[0] in " \t" else "inner_space", line=line
        )
    if not theirs.strip():
        return Finding("extra_blank", line=line)
    return Finding("missing_blank" if ours == "" else "line_breaks", line=line)
