"""Verdicts on a program's output, and the tricky cases to run it on."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from bot.core.audience import Audience, odd_spaces_shown
from bot.core.errors import error_reply, note_lines
from bot.core.ids import CustomId
from bot.core.listing import MOST_ROWS, listing
from bot.core.reply import (
    OUTPUT_FILE,
    Field,
    File,
    Form,
    Outcome,
    Reply,
)
from bot.features.topic import Topic
from solvers.judging.check import Verdict, check, read_output
from solvers.judging.comparing import Difference, Excerpt, Presentation, Wrong
from solvers.problem import Problem
from solvers.text.decoding import Source
from solvers.text.errors import InputError


@dataclass(frozen=True)
class Submit(CustomId):
    action = "check-form"
    problem: str


@dataclass(frozen=True)
class OpenForCases(CustomId):
    action = "cases"
    problem: str


@dataclass(frozen=True)
class SubmitForCases(CustomId):
    """The cases come from the message's own file, so the set is free to change."""

    action = "cases-form"
    problem: str


@dataclass(frozen=True)
class CheckForm:
    id: Submit | SubmitForCases

    def reply(self, to: Audience) -> Form:
        source = Field("input", to.say("form.input"), to.say("form.input_file"))
        output = Field(
            "output",
            to.say("form.output"),
            to.say("form.output_file"),
            to.say("form.output_hint"),
        )
        fields = [source, output] if isinstance(self.id, Submit) else [output]
        return Form(to.say("form.check", problem=self.id.problem), self.id, fields)


@dataclass(frozen=True)
class Check:
    topic: Topic[Any]
    source: Source
    output: Source  # an empty box asks for the expected output
    judge: str = ""

    def reply(self, to: Audience) -> Reply:
        given = None if self.output == "" else self.output
        return _verdict(to, self.topic.problem.at(self.judge), self.source, given)


def _verdict(
    to: Audience, problem: Problem[Any], source: Source, given: Source | None
) -> Reply:
    stage = "check.in_output"
    try:
        # The output first: decoding it takes memory that the parsed input would be
        # holding.
        output = None if given is None else read_output(given, to.limits)
        stage = "check.in_input"
        parsed = problem.read(source, to.limits)
    except InputError as error:
        return error_reply(to, error, to.say(stage))
    remarks = note_lines(to, parsed.notes)
    if output is None:
        return _expected(to, problem, parsed.cases, remarks)
    remarks += note_lines(
        to, (note for note in output.notes if note not in parsed.notes)
    )
    if output.pasted and problem.blank_after_case:
        remarks.insert(0, to.say("check.reminder"))
    result = check(problem, parsed.cases, output)
    lines = _judged(to, problem, parsed.cases, result, to.room(*remarks))
    outcome = Outcome.NOT_ACCEPTED if result.fault else Outcome.ANSWERED
    return Reply("\n".join([*lines, *remarks]), outcome=outcome)


def _expected(
    to: Audience, problem: Problem[Any], cases: Sequence[Any], remarks: list[str]
) -> Reply:
    output = problem.output(cases)
    head = to.say("check.expected_only", problem=problem.name, count=len(cases))
    reply = listing(to, head, output.split("\n", MOST_ROWS)[:-1], output, remarks)
    return (
        replace(reply, files=[File.of(OUTPUT_FILE, output)])
        if output and not reply.files
        else reply
    )


def _judged(
    to: Audience,
    problem: Problem[Any],
    cases: Sequence[Any],
    result: Verdict,
    room: int,
) -> list[str]:
    fault, facts = result.fault, {"problem": problem.name, "count": len(cases)}
    if fault is None:
        return [to.say("check.accepted", **facts)]
    if isinstance(fault, Presentation):
        lines = [
            to.say("check.presentation", **facts),
            to.say(f"check.{fault.code}", line=fault.line),
        ]
    else:
        head = to.say(
            "check.wrong" if fault.differing else "check.wrong_extra",
            differing=fault.differing,
            **facts,
        )
        lines = [head, *_miscounts(to, fault)]

    causes = [to.say(f"mistake.{name}") for name in result.causes]
    if len(causes) == 1:
        lines.append(to.say("check.cause", cause=causes.pop()))
    elif causes:
        lines.append(to.say("check.several", problem=problem.name))
    room -= sum(len(line) + 1 for line in lines)
    detail = ""
    if isinstance(fault, Wrong) and fault.first:
        detail = _difference(
            to, problem.show(cases[fault.first.index]), fault.first, min(room, 1200)
        )
    room -= len(detail) + 1
    lines += [f"• {cause}" for cause in causes if (room := room - len(cause) - 3) >= 0]
    return [*lines, detail] if detail else lines


def _miscounts(to: Audience, wrong: Wrong) -> list[str]:
    lines = [to.say("check.missing", count=wrong.missing)] if wrong.missing else []
    if wrong.extra.count:
        lines.append(
            to.say(
                "check.extra",
                count=wrong.extra.count,
                text=to.quote(wrong.extra.lines[0]),
            )
        )
    return lines


def _difference(to: Audience, case: Sequence[str], first: Difference, room: int) -> str:
    each = (room - 100) // 3
    above = [to.say("check.skipped", count=first.skipped)] if first.skipped else []

    def side(key: str, excerpt: Excerpt | None) -> str:
        if excerpt is None or not (excerpt.count or above):
            return (
                to.say(key)
                + " "
                + to.say("check.no_lines" if excerpt else "check.ended")
            )
        block, _ = to.excerpt(
            [*above, *map(odd_spaces_shown, excerpt.lines)],
            len(above) + excerpt.count,
            each,
        )
        return f"{to.say(key)}\n{block}"

    shown, _ = to.excerpt(case, len(case), each)
    heading = to.say("check.first", case=first.index + 1)
    return "\n".join(
        [
            heading,
            shown,
            side("check.expected", first.expected),
            side("check.given", first.given),
        ]
    )
