"""The answer to turtles, and its form. The input is attached, for Explain to read."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.core.audience import Audience
from bot.core.errors import note_lines
from bot.core.ids import CustomId
from bot.core.reply import (
    OUTPUT_FILE,
    Button,
    Field,
    File,
    Form,
    Refusal,
    Reply,
    fills_the_box,
)
from bot.views.turtles.explanation import Explain, headline, input_file
from solvers import turtles
from solvers.text.decoding import Source
from solvers.turtles import Case

SHORT_EXAMPLE = "Ann Bo Cy -> Bo Ann Cy"
EXAMPLE = ["1", "3", "Ann", "Bo", "Cy", "Bo", "Ann", "Cy"]


@dataclass(frozen=True)
class SubmitTurtles(CustomId):
    action = "turtles-form"
    private: bool


def input_form(to: Audience, private: bool) -> Form:
    labels = to.say("form.input"), to.say("form.input_file")
    field = Field("input", *labels, to.say("form.turtles_hint"), SHORT_EXAMPLE)
    return Form(to.say("form.turtles"), SubmitTurtles(private), [field])


def answer(to: Audience, source: Source) -> Reply:
    if fills_the_box(source):
        raise Refusal("cut_input")
    parsed = turtles.PROBLEM.read(source, to.capacity)
    return _answer(to, parsed.cases, note_lines(to, parsed.notes))


def answer_all(to: Audience, cases: Sequence[Case], remarks: Sequence[str]) -> Reply:
    return _answer(to, cases, remarks, f"{to.say('turtles.title')} · ")


def _answer(
    to: Audience, cases: Sequence[Case], remarks: Sequence[str], title: str = ""
) -> Reply:
    if not cases:
        return Reply(title + "\n".join([to.say("turtles.none"), *remarks]))
    files, rows = [], []
    lines, whole = _cases_that_fit(to, cases, title, remarks)
    if not whole:
        remarks = [to.say("solve.overflow"), *remarks]
        lines, _ = _cases_that_fit(to, cases, title, remarks)
        files.append(File.of(OUTPUT_FILE, turtles.PROBLEM.output(cases)))
    if file := input_file(to, cases):
        files.append(file)
        rows.append([Button(to.say("button.explain"), Explain())])
    return Reply(title + "\n".join([*lines, *remarks]), files, rows)


def _cases_that_fit(
    to: Audience, cases: Sequence[Case], title: str, remarks: Sequence[str]
) -> tuple[list[str], bool]:
    """The text of each, and whether that is all of them, whole."""
    texts: list[str] = []
    room, lines = to.room(*remarks) - len(title), to.room_in_lines(*remarks)
    for number, case in enumerate(cases, 1):
        moves = case.moves()
        text = ("\n" if texts and to.terminal else "") + headline(
            to, number, case, moves
        )
        on_screen = moves[: max(lines - 3, 0)]  # below the headline, and between fences
        shown = to.fitting(on_screen, room - len(text) - 1)
        if shown:
            text += f"\n{to.block(shown)}"
        elif not moves:
            text += f"\n{to.say('turtles.in_order')}"
        room, lines = room - len(text) - 1, lines - text.count("\n") - 1
        if room < -1 or lines < 0:
            return texts, False
        texts.append(text)
        if len(shown) < len(moves):
            return texts, False
    return texts, True
