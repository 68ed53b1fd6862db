"""Gets an output that somebody sent ready for its problem to grade."""

from collections.abc import Sequence
from dataclasses import replace

from solvers.forgiving import console
from solvers.judging.grading import Case
from solvers.judging.verdict import Finding, Result, Verdict
from solvers.problem import Problem
from solvers.text.errors import InputError, Note
from solvers.text.output import Output
from solvers.text.programs import language_of


def check(
    problem: Problem[Case], cases: Sequence[Case], output: Output, typed: Sequence[str]
) -> tuple[Verdict, Sequence[Note]]:
    """The verdict, and notes on what was left out. `typed` is the input's lines."""
    if output.pasted:
        output = console.without_backticks(output.trimmed(), typed)
    if output.pasted and not problem.fields:
        names = set(problem.write(cases).split("\n")) - {""}
        output = console.one_name_a_line(output, names, len(cases))
    verdict = problem.grade(cases, output)
    if verdict.result is Result.ACCEPTED:  # whatever its lines may look like
        return replace(verdict, causes=problem.diagnose(cases, output)), output.notes
    cleaned = console.up_to_a_crash(output)
    if not cleaned.crash and language_of("\n".join(output.lines[:200])):
        raise InputError("program")
    if console.is_console(output):
        cleaned = console.without_console(cleaned, typed)
    if not cleaned.lines and not cleaned.crash and Note("echo") in cleaned.notes:
        raise InputError("only_the_input")
    if cleaned != output:
        verdict = problem.grade(cases, cleaned)
    verdict = replace(verdict, causes=problem.diagnose(cases, cleaned))
    example = verdict.counterexample
    if "shifted_lines" in verdict.causes and not (example and example.why):
        verdict = Verdict(Result.WRONG_ANSWER, len(cases), causes=verdict.causes)
    for found in verdict.findings if cleaned.pasted and not cleaned.crash else ():
        if found.code == "unmatched":  # the fault may be in the pasting, so no verdict
            raise InputError("not_an_answer", text=found.facts["text"])
    if cleaned.crash:
        findings = [Finding("crash", text=cleaned.crash)]
        verdict = replace(verdict, result=Result.RUNTIME_ERROR, findings=findings)
    return verdict, cleaned.notes
