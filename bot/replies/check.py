"""Verdicts on a program's output, and the tricky cases to run it on."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.replies.actions import Action, one_of
from bot.replies.audience import Audience, odd_spaces_shown
from bot.replies.errors import error_reply, note_lines
from bot.replies.listing import MOST_ROWS, listing
from bot.replies.reply import INPUT_FILE, OUTPUT_FILE, Button, Field, File, Form, Outcome, Reply
from solvers.check import Verdict, check, read_output
from solvers.comparing import Difference, Excerpt, Presentation, Wrong
from solvers.decoding import Source
from solvers.errors import InputError
from solvers.problem import DEFAULT_JUDGE, Problem
from solvers.registry import PROBLEMS

SUBMIT = Action("check-form", (one_of(PROBLEMS),))
# These two read the cases from the message's own file, so they stay right if the set ever changes.
OPEN_FOR_CASES = Action("cases", (one_of(PROBLEMS),))
SUBMIT_FOR_CASES = Action("cases-form", (one_of(PROBLEMS),))


def cases(to: Audience, name: str) -> Reply:
    problem = PROBLEMS[name]
    text = problem.cases()
    parsed = problem.read(text)
    return Reply(
        to.say("check.cases", problem=name, count=len(parsed.cases)),
        [File.of(INPUT_FILE, text), File.of(OUTPUT_FILE, problem.output(parsed.cases))],
        [[Button(to.say("button.check"), OPEN_FOR_CASES.id(name))]],
    )


def form(to: Audience, name: str, ask_input: bool) -> Form:
    fields = [
        Field("input", to.say("form.input"), to.say("form.input_file")),
        Field("output", to.say("form.output"), to.say("form.output_file"), to.say("form.output_hint")),
    ]
    action = SUBMIT if ask_input else SUBMIT_FOR_CASES
    return Form(to.say("form.check", problem=name), action.id(name), fields if ask_input else fields[1:])


def verdict(
    to: Audience, name: str, source: Source, given: Source | None, judge: str = DEFAULT_JUDGE
) -> Reply:
    problem, stage = PROBLEMS[name], "check.in_output"
    try:
        # The output first: decoding it takes memory that the parsed input would be holding.
        output = None if given is None else read_output(given, to.limits)
        stage = "check.in_input"
        parsed = problem.read(source, to.limits)
    except InputError as error:
        return error_reply(to, error, to.say(stage))
    remarks = note_lines(to, parsed.notes)
    if output is None:
        return _expected(to, problem, parsed.cases, remarks)
    remarks += note_lines(to, (note for note in output.notes if note not in parsed.notes))
    if output.pasted and problem.blank_after_case:
        remarks.insert(0, to.say("check.reminder"))
    result = check(problem, parsed.cases, output, judge)
    lines = _judged(to, problem, parsed.cases, result, to.room(*remarks))
    outcome = Outcome.NOT_ACCEPTED if result.fault else Outcome.ANSWERED
    return Reply("\n".join([*lines, *remarks]), outcome=outcome)


def _expected(to: Audience, problem: Problem[Any], cases: Sequence[Any], remarks: list[str]) -> Reply:
    output = problem.output(cases)
    head = to.say("check.expected_only", problem=problem.name, count=len(cases))
    reply = listing(to, head, output.split("\n", MOST_ROWS)[:-1], output, remarks)
    return replace(reply, files=[File.of(OUTPUT_FILE, output)]) if output and not reply.files else reply


def _judged(
    to: Audience, problem: Problem[Any], cases: Sequence[Any], result: Verdict, room: int
) -> list[str]:
    fault, facts = result.fault, {"problem": problem.name, "count": len(cases)}
    if fault is None:
        return [to.say("check.accepted", **facts)]
    if isinstance(fault, Presentation):
        lines = [to.say("check.presentation", **facts), to.say(f"check.{fault.code}", line=fault.line)]
    else:
        head = to.say(
            "check.wrong" if fault.differing else "check.wrong_extra", differing=fault.differing, **facts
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
        detail = _difference(to, problem.show(cases[fault.first.index]), fault.first, min(room, 1200))
    room -= len(detail) + 1
    lines += [f"• {cause}" for cause in causes if (room := room - len(cause) - 3) >= 0]
    return [*lines, detail] if detail else lines


def _miscounts(to: Audience, wrong: Wrong) -> list[str]:
    lines = [to.say("check.missing", count=wrong.missing)] if wrong.missing else []
    if wrong.extra.count:
        lines.append(to.say("check.extra", count=wrong.extra.count, text=to.quote(wrong.extra.lines[0])))
    return lines


def _difference(to: Audience, case: Sequence[str], first: Difference, room: int) -> str:
    each = (room - 100) // 3
    above = [to.say("check.skipped", count=first.skipped)] if first.skipped else []

    def side(key: str, excerpt: Excerpt | None) -> str:
        if excerpt is None or not (excerpt.count or above):
            return f"{to.say(key)} {to.say('check.no_lines' if excerpt else 'check.ended')}"
        block, _ = to.excerpt(
            [*above, *map(odd_spaces_shown, excerpt.lines)], len(above) + excerpt.count, each
        )
        return f"{to.say(key)}\n{block}"

    shown, _ = to.excerpt(case, len(case), each)
    heading = to.say("check.first", case=first.index + 1)
    return "\n".join(
        [heading, shown, side("check.expected", first.expected), side("check.given", first.given)]
    )
