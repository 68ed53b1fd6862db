"""Solve: the answer to a posted message, whichever problem it is for."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from bot.replies import mulgame, nexpr, turtles
from bot.replies.actions import Action, one_of
from bot.replies.audience import Audience
from bot.replies.errors import error_reply, note_lines
from bot.replies.reply import INPUT_FILE, Button, File, Refusal, Reply
from solvers.decoding import Source
from solvers.errors import InputError, clip
from solvers.reading import Lines, read_lines
from solvers.registry import PROBLEMS, recognise

ANSWERS: dict[str, Callable[[Audience, Sequence[Any], Source, Sequence[str]], Reply]] = {
    "nexpr": nexpr.answer_all,
    "mulgame": mulgame.answer_all,
    "turtles": turtles.answer_all,
}

CHOOSE = Action("solve", (one_of(PROBLEMS),))

# As Discord draws it, except that backticks inside a word belong to a name if they can.
_CODE_BLOCK = re.compile(r"(?s)```(?:[A-Za-z][\w+#-]* *\n| *\n)?(?:(.*?)```(?![A-Za-z\d])|(.*?)```)")
_OPENING_MENTIONS = re.compile(r"\A(?:<@[!&]?\d+> *)+")


def from_file(to: Audience, data: bytes, name: str, among: int) -> Reply:
    return _recognised(to, data, [to.say("solve.first_file", name=to.quote(name))] if among > 1 else [])


def from_text(to: Audience, content: str) -> Reply:
    blocks = ["".join(groups) for groups in _CODE_BLOCK.findall(content)]
    if len(blocks) <= 1:
        return _recognised(to, blocks[0] if blocks else _OPENING_MENTIONS.sub("", content), [])
    at = next((at for at, block in enumerate(blocks) if _is_an_input(block)), 0)  # and not the program
    return _recognised(to, blocks[at], [to.say("solve.which_block", number=at + 1)])


def _is_an_input(text: str) -> bool:
    try:
        return bool(recognise(read_lines(text)))
    except InputError:
        return False


def chosen(to: Audience, name: str, source: Source) -> Reply:
    return _solved(to, name, read_lines(source, to.limits), source, [])


def _recognised(to: Audience, source: Source, remarks: list[str]) -> Reply:
    lines = read_lines(source, to.limits)
    names = recognise(lines)
    if not names:
        raise Refusal("unrecognised", text=clip(lines.texts[0], 60))
    if len(names) == 1:
        return _solved(to, names[0], lines, source, remarks)
    text = "\n".join(
        [to.say("solve.pick"), to.excerpt(lines.texts, len(lines.texts), 300, most=8)[0], *remarks]
    )
    buttons = [Button(name, CHOOSE.id(name)) for name in names]
    return Reply(text, [File.of(INPUT_FILE, source)], [buttons], private=True)


def _solved(to: Audience, name: str, lines: Lines, source: Source, remarks: list[str]) -> Reply:
    try:
        parsed = PROBLEMS[name].parse(lines)
    except InputError as error:
        return error_reply(to, error, to.say("solve.read_as", problem=name), *remarks)
    return ANSWERS[name](to, parsed.cases, source, [*remarks, *note_lines(to, parsed.notes)])
