"""Checking a program's output: the forms, and what their buttons lead to."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from bot.core.audience import Audience
from bot.core.errors import error_reply, note_lines
from bot.core.ids import CustomId
from bot.core.listing import MOST_ROWS, listing
from bot.core.reply import OUTPUT_FILE, Field, File, Form, Refusal, Reply, fills_the_box
from bot.features.topic import Topic
from bot.features.verdict import verdict_reply
from solvers.judging.check import check
from solvers.judging.output import read_output
from solvers.judging.verdict import Result, Verdict
from solvers.problem import Problem
from solvers.text.decoding import Source
from solvers.text.errors import InputError
from solvers.text.reading import read_lines

SHORT_FILE = "short.txt"  # buttons on messages already sent look for this name


@dataclass(frozen=True)
class Submit(CustomId):
    action = "check-form"
    problem: str


@dataclass(frozen=True)
class OpenForCases(CustomId):
    action = "cases"
    reads_a_file = is_shared = True
    problem: str


@dataclass(frozen=True)
class SubmitForCases(CustomId):
    """The cases come from the message's own file, so the set is free to change."""

    action = "cases-form"
    problem: str


@dataclass(frozen=True)
class OpenForShortList(CustomId):
    action = "short"
    reads_a_file = is_shared = True
    problem: str


@dataclass(frozen=True)
class SubmitForShortList(CustomId):
    action = "short-form"
    problem: str


@dataclass(frozen=True)
class CheckForm:
    id: Submit | SubmitForCases | SubmitForShortList

    def reply(self, to: Audience) -> Form:
        short = isinstance(self.id, SubmitForShortList)
        label = to.say("form.results" if short else "form.output")
        hint = to.say("form.results_hint" if short else "form.output_hint")
        fields = [Field("output", label, to.say("form.output_file"), hint)]
        if isinstance(self.id, Submit):
            fields.insert(
                0, Field("input", to.say("form.input"), to.say("form.input_file"))
            )
        return Form(to.say("form.check", problem=self.id.problem), self.id, fields)


@dataclass(frozen=True)
class Check:
    topic: Topic[Any]
    source: Source
    output: Source  # an empty box asks for the expected output
    judge: str = ""
    short_list: bool = False  # passing that is not yet Accepted

    def reply(self, to: Audience) -> Reply:
        problem = self.topic.problem.at(self.judge)
        if fills_the_box(self.source):
            raise Refusal("cut_input")
        try:
            lines = read_lines(self.source, to.limits)
            parsed = problem.read_from(lines)
        except InputError as error:
            return error_reply(to, error, to.say("check.in_input"))
        if self.output == "":
            return _expected(to, problem, parsed.cases, note_lines(to, parsed.notes))
        try:
            output = read_output(self.output, self.source, lines)
            verdict, notes = check(problem, parsed.cases, output, lines.texts)
        except InputError as error:
            return error_reply(to, error, to.say("check.in_output"))
        passed = verdict.result is Result.ACCEPTED
        if fills_the_box(self.output) and not passed:
            raise Refusal("cut_output")
        remarks = note_lines(
            to, [*parsed.notes, *(n for n in notes if n not in parsed.notes)]
        )
        if output.pasted and problem.output(parsed.cases[:1]).endswith("\n\n"):
            remarks.insert(0, to.say("check.reminder"))
        if self._could_use_more_cases(verdict):
            remarks.insert(0, to.say("check.few", problem=problem.name))
        headline = None
        if passed and self.short_list:
            headline = to.say(
                "check.short_passed", problem=problem.name, count=verdict.total
            )
        return verdict_reply(to, self.topic, verdict, remarks, headline)

    def _could_use_more_cases(self, verdict: Verdict[Any]) -> bool:
        few = verdict.total < len(self.topic.problem.tricky)
        return few and verdict.wrong > 0 and not verdict.causes


def _expected(
    to: Audience, problem: Problem[Any], cases: Sequence[Any], remarks: list[str]
) -> Reply:
    output = problem.output(cases)
    head = to.say("check.expected_only", problem=problem.name, count=len(cases))
    reply = listing(to, head, output.split("\n", MOST_ROWS)[:-1], output, remarks)
    return replace(reply, files=[File.of(OUTPUT_FILE, output)] if output else [])
