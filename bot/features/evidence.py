"""What happened, for any problem: the person's own line, and what went wrong there."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bot.core.audience import Audience
from bot.core.reply import worded
from bot.running.lenient import Lenient
from bot.running.sanitizing import Defect, defect_on
from solvers.judging.verdict import Finding, Result, Verdict

_LONGEST_LINE = 120
# The commonest crashes, by the key of the sentence that says what each means.
_MEANINGS = {
    "recursion": r"RecursionError|StackOverflowError|Maximum call stack",
    "empty": r"(?:pop|get|delete) from (?:an )?empty|EmptyStack|empty sequence",
    "index": r"IndexError|IndexOutOfBounds|std::out_of_range",
    "past_input": r"EOFError|NoSuchElementException: No line|NumberFormat.{0,40}null",
    "no_more": r"NoSuchElement|StopIteration",
    "not_a_number": r"invalid literal|could not convert string|NumberFormat"
    r"|InputMismatch|std::invalid_argument|Cannot convert .{0,80} to a BigInt",
    "unpacking": r"values to unpack",
    "by_zero": r"ZeroDivisionError|/ by zero|SIGFPE|Division by zero",
    "key": r"KeyError",
    "name": r"NameError|UnboundLocalError|ReferenceError",
    "nothing": r"NullPointerException|NoneType|properties of (?:undefined|null)",
    "address": r"SIGSEGV|SIGBUS",
    "abort": r"SIGABRT",
    "status": r"^exit\(",
}


def with_evidence(to: Audience, verdict: Verdict, runner: Lenient) -> Verdict:
    """Runs the counterexample once more, where a checking build can say more."""
    example = verdict.counterexample
    if not example or verdict.result not in (Result.WRONG_ANSWER, Result.RUNTIME_ERROR):
        return verdict
    return replace(
        verdict, findings=[*verdict.findings, *defects(to, example.input, runner)]
    )


def defects(to: Audience, text: str, runner: Lenient) -> list[Finding]:
    to.progress(to.say("progress.looking"))
    found = defect_on(text, runner.program, runner.host, runner.limits, runner.deadline)
    return [found] if found else []


def finding_lines(
    to: Audience, findings: Sequence[Finding], source: str, explained: bool = True
) -> list[str]:
    """Each in words. One about a line of the source has that line below it."""
    lines = []
    for finding in findings:
        lines.append(worded(to, finding))
        if isinstance(finding, Defect) or finding.code in ("crash", "compiler"):
            # What is missing before a line belongs at the end of the one above.
            is_late = re.match(r"expected .* before", str(finding.facts.get("text")))
            lines += _quoted(to, source, finding.line, 2 if is_late else 1)
        if finding.code == "crash" and explained:
            text = str(finding.facts["text"])
            keys = (key for key, sign in _MEANINGS.items() if re.search(sign, text))
            lines += [to.say(f"meaning.{key}") for key in keys][:1]
    return lines


def _quoted(to: Audience, source: str, line: int | None, count: int) -> list[str]:
    rows = [row.strip().replace("\t", " ") for row in source.split("\n")[: line or 0]]
    rows = [
        row[:_LONGEST_LINE] + "…" * (len(row) > _LONGEST_LINE) for row in rows if row
    ][-count:]
    return [to.block(rows)] if rows and len(to.fitting(rows, 400)) == len(rows) else []
