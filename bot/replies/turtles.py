"""The answer to turtles, and its form. The input goes on the message as a file, for Explain to read."""

from collections.abc import Sequence

from bot.replies.actions import Action, flag
from bot.replies.audience import Audience
from bot.replies.errors import note_lines
from bot.replies.reply import INPUT_FILE, OUTPUT_FILE, Button, Field, File, Form, Reply
from solvers import turtles
from solvers.decoding import Source
from solvers.turtles import Case

EXAMPLE = ["1", "3", "Ann", "Bo", "Cy", "Bo", "Ann", "Cy"]

SUBMIT = Action("turtles-form", (flag,))
EXPLAIN = Action("turtles")


def form(to: Audience, private: bool) -> Form:
    field = Field("input", to.say("form.input"), to.say("form.input_file"), example="\n".join(EXAMPLE))
    return Form(to.say("form.turtles"), SUBMIT.id(private), [field])


def answer(to: Audience, source: Source) -> Reply:
    parsed = turtles.PROBLEM.read(source, to.limits)
    return _answer(to, parsed.cases, source, note_lines(to, parsed.notes))


def answer_all(to: Audience, cases: Sequence[Case], source: Source, remarks: Sequence[str]) -> Reply:
    return _answer(to, cases, source, [to.say("solve.read_as", problem="turtles"), *remarks])


def _answer(to: Audience, cases: Sequence[Case], source: Source, remarks: Sequence[str]) -> Reply:
    if not cases:
        return Reply("\n".join([to.say("turtles.none"), *remarks]))
    files = [File.of(INPUT_FILE, source)]
    lines, whole = _cases_that_fit(to, cases, to.room(*remarks))
    if not whole:
        remarks = [to.say("solve.overflow"), *remarks]
        lines, _ = _cases_that_fit(to, cases, to.room(*remarks))
        files.insert(0, File.of(OUTPUT_FILE, turtles.PROBLEM.output(cases)))
    return Reply("\n".join([*lines, *remarks]), files, [[Button(to.say("button.explain"), EXPLAIN.id())]])


def _cases_that_fit(to: Audience, cases: Sequence[Case], room: int) -> tuple[list[str], bool]:
    lines: list[str] = []
    for number, case in enumerate(cases, 1):
        moves = case.moves()
        text = ("\n" if lines and to.terminal else "") + headline(to, number, case, moves)
        shown = to.fitting(moves, room - len(text) - 1)
        if shown:
            text += f"\n{to.block(shown)}"
        elif not moves:
            text += f"\n{to.say('turtles.in_order')}"
        if len(text) > room:
            return lines, False
        lines.append(text)
        room -= len(text) + 1
        if len(shown) < len(moves):
            return lines, False
    return lines, True


def headline(to: Audience, number: int, case: Case, moves: list[str]) -> str:
    return to.say("turtles.case", case=number, turtles=len(case.start), count=len(moves))
