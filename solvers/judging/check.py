"""Judges a program's output, and finds the modelled mistakes that would have printed
it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from solvers.judging.comparing import Fault, Presentation, alike, compare
from solvers.problem import Case, Problem, Solver
from solvers.text.decoding import DEFAULT_LIMITS, Limits, Source, decode, utf8
from solvers.text.errors import Note
from solvers.text.reading import FENCE


@dataclass(frozen=True)
class Output:
    data: bytes  # UTF-8
    notes: Sequence[Note]
    pasted: bool = False  # a chat may trim pasted text, so it is kept without its ends
    lines_above: int = 0  # how many went with that trimming


@dataclass(frozen=True)
class Verdict:
    fault: Fault | None  # None is Accepted
    causes: Sequence[str] = ()


def read_output(source: Source, limits: Limits = DEFAULT_LIMITS) -> Output:
    """Bytes are a file, from which nothing is stripped. A str is pasted text, which
    loses its fence."""
    text, notes = decode(source, limits)
    if isinstance(source, bytes):
        data = utf8(text)
        return Output(data if data.endswith(b"\n") or not data else data + b"\n", notes)
    start, end = len(text) - len(text.lstrip()), len(text.rstrip())
    opening = text[start:end].partition("\n")[0].rstrip()
    ticks = re.match(r"`{3,9}|~{3,9}", opening)
    if ticks and text.endswith(ticks[0], start + len(ticks[0]), end):
        start += len(opening if FENCE.fullmatch(opening) else ticks[0])
        end -= len(ticks[0])
        start = end - len(text[start:end].lstrip())
    return Output(
        utf8(text[start:end].rstrip()), notes, True, text.count("\n", 0, start)
    )


def check(problem: Problem[Case], cases: Sequence[Case], output: Output) -> Verdict:
    """The output is held to the judge whose words it uses."""

    def words_used(judge: Problem[Case]) -> int:
        return sum(output.data.count(utf8(word)) for word in judge.words)

    problem = max([problem, *problem.judges.values()], key=words_used)

    def printed(solve: Solver[Case]) -> Iterator[bytes]:
        return map(utf8, solve(cases))

    fault = _fault(list(printed(problem.solve)), output, problem.blank_after_case)
    if fault is None:
        return Verdict(None)

    def reproduces(mistake: Solver[Case]) -> bool:
        if not alike(printed(mistake), output.data + b"\n" * output.pasted):
            return False
        # Here the white space is the very thing to explain.
        if isinstance(fault, Presentation):
            wrong = b"".join(printed(mistake))
            return output.data == (wrong.strip() if output.pasted else wrong)
        return True

    return Verdict(
        fault,
        [name for name, mistake in problem.mistakes.items() if reproduces(mistake)],
    )


def _fault(pieces: list[bytes], output: Output, blank_after_case: bool) -> Fault | None:
    if not output.pasted:
        return compare(pieces, output.data, blank_after_case)
    expected = b"".join(pieces)
    if output.data == expected.strip(b"\n"):
        return None
    # Give it the ends that the judge wants, so that they are never the difference.
    leading = len(expected) - len(expected.lstrip(b"\n"))
    trailing = max(len(expected) - leading - len(expected.strip(b"\n")), 1)
    fault = compare(
        pieces, b"\n" * leading + output.data + b"\n" * trailing, blank_after_case
    )
    if isinstance(fault, Presentation):
        return replace(fault, line=fault.line - leading + output.lines_above)
    return fault
