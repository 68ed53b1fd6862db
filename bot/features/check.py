"""Checking a program's output: the forms, and what their buttons lead to."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from bot.core.audience import Audience
from bot.core.errors import error_reply, note_lines
from bot.core.ids import CustomId
from bot.core.listing import MOST_ROWS, listing
from bot.core.reply import OUTPUT_FILE, Field, File, Form, Refusal, Reply, fills_the_box
from bot.features.verdict import verdict_reply
from bot.features.view import View
from solvers.checking import check
from solvers.judging.verdict import Result
from solvers.problem import Problem
from solvers.text.decoding import Source
from solvers.text.errors import InputError
from solvers.text.output import read_output
from solvers.text.reading import read_lines

SHORT_FILE = "short.txt"  # buttons on messages already sent look for this name


@dataclass(frozen=True)
class SubmitCheck(CustomId):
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


def check_form(
    to: Audience, view: View[Any], id: SubmitCheck | SubmitForCases | SubmitForShortList
) -> Form:
    short = isinstance(id, SubmitForShortList)
    label = to.say("form.results" if short else "form.output")
    hint = to.say("form.results_hint" if short else "form.output_hint")
    fields = [Field("output", label, to.say("form.output_file"), hint)]
    if isinstance(id, SubmitCheck):
        fields.insert(
            0, Field("input", to.say("form.input"), to.say("form.input_file"))
        )
    return Form(to.say("form.check", problem=view.title(to)), id, fields)


def check_output(
    to: Audience,
    view: View[Any],
    source: Source,
    given: Source,
    site: str = "",
    short_list: bool = False,
) -> Reply:
    """An empty box asks for the expected output."""
    problem = view.at(site)
    if fills_the_box(source):
        raise Refusal("cut_input")
    try:
        lines = read_lines(source, to.capacity)
        parsed = problem.read_from(lines)
    except InputError as error:
        return error_reply(to, error, to.say("check.in_input"))
    if given == "":
        return _expected(to, problem, parsed.cases, note_lines(to, parsed.notes))
    try:
        output = read_output(given, source, lines)
        verdict, notes = check(problem, parsed.cases, output, lines.texts)
    except InputError as error:
        return error_reply(to, error, to.say("check.in_output"))
    passed = verdict.result is Result.ACCEPTED
    if fills_the_box(given) and not passed:
        raise Refusal("cut_output")
    remarks = note_lines(
        to, [*parsed.notes, *(n for n in notes if n not in parsed.notes)]
    )
    if output.pasted and problem.output(parsed.cases[:1]).endswith("\n\n"):
        remarks.insert(0, to.say("check.reminder"))
    if verdict.total < len(problem.tricky) and verdict.wrong and not verdict.causes:
        remarks.insert(0, to.say("check.few", problem=problem.name))
    headline = None
    if passed and short_list:
        headline = to.say(
            "check.short_passed", problem=view.title(to), count=verdict.total
        )
    return verdict_reply(to, view, verdict, "", remarks, headline)


def _expected(
    to: Audience, problem: Problem[Any], cases: Sequence[Any], remarks: list[str]
) -> Reply:
    output = problem.output(cases)
    title = to.say(f"{problem.name}.title")
    head = to.say("check.expected_only", problem=title, count=len(cases))
    reply = listing(to, head, output.split("\n", MOST_ROWS)[:-1], output, remarks)
    return replace(reply, files=[File.of(OUTPUT_FILE, output)] if output else [])
