"""The answer to turtles, and its form. The input is attached, for Explain to read."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.core.audience import Audience
from bot.core.errors import note_lines
from bot.core.ids import CustomId
from bot.core.reply import (
    INPUT_FILE,
    OUTPUT_FILE,
    Button,
    Field,
    File,
    Form,
    Refusal,
    Reply,
    fills_the_box,
)
from bot.views.turtles.explanation import Explain, headline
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
    return _answer(to, parsed.cases, source, note_lines(to, parsed.notes))


def answer_all(
    to: Audience, cases: Sequence[Case], source: Source, remarks: Sequence[str]
) -> Reply:
    read_as = to.say("solve.read_as", problem=to.say("turtles.title"))
    return _answer(to, cases, source, [read_as, *remarks])


def _answer(
    to: Audience, cases: Sequence[Case], source: Source, remarks: Sequence[str]
) -> Reply:
    if not cases:
        return Reply("\n".join([to.say("turtles.none"), *remarks]))
    files = [File.of(INPUT_FILE, source)]
    lines, whole = _cases_that_fit(to, cases, remarks)
    if not whole:
        remarks = [to.say("solve.overflow"), *remarks]
        lines, _ = _cases_that_fit(to, cases, remarks)
        files.insert(0, File.of(OUTPUT_FILE, turtles.PROBLEM.output(cases)))
    explain = Button(to.say("button.explain"), Explain())
    return Reply("\n".join([*lines, *remarks]), files, [[explain]])


def _cases_that_fit(
    to: Audience, cases: Sequence[Case], remarks: Sequence[str]
) -> tuple[list[str], bool]:
    """The text of each, and whether that is all of them, whole."""
    texts: list[str] = []
    room, lines = to.room(*remarks), to.room_in_lines(*remarks)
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
