"""Solve: the answer to a posted message, whichever problem it is for."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from bot.core.audience import Audience
from bot.core.errors import error_reply, note_lines
from bot.core.ids import CustomId
from bot.core.jobs import Upload
from bot.core.reply import INPUT_FILE, Button, File, Refusal, Reply
from bot.features.messages import PLAIN_SUFFIXES, code_blocks, may_be_text
from bot.features.view import View, Views
from solvers.forgiving.unwrapping import bare
from solvers.problem import Fit
from solvers.recognising import reads, recognise
from solvers.text.decoding import Source
from solvers.text.errors import InputError, clip
from solvers.text.programs import language_of
from solvers.text.reading import Lines, read_lines

# "input1.txt", "sample.in", "입력.txt"; then "answer.txt", "my_out.txt", "정답.txt"
_AN_INPUT = re.compile(r"input|(?<![a-z])in(?![a-z])|입력")
_AN_OUTPUT = re.compile(
    r"output|answer|expected|result|(?<![a-z])(out|ans)(?![a-z])|출력|정답|결과"
)
_SHORT_MESSAGE = 6  # lines


@dataclass(frozen=True)
class Choose(CustomId):
    action = "solve"
    reads_a_file = True
    problem: str


def likely_inputs(content: str, uploads: Sequence[Upload]) -> Sequence[Upload]:
    """A message's text files, the likeliest first. With none, its text is read."""
    files = sorted(filter(may_be_text, uploads), key=_unlike_an_input)
    text_may_be_the_input = any(map(str.isdecimal, content))
    if text_may_be_the_input:
        return [f for f in files if not language_of("", f.name)]
    return files or uploads[:1]  # whose error will name the cause


def _unlike_an_input(file: Upload) -> tuple[bool, bool, bool]:
    """People post their program or its output beside the input."""
    name = file.name.lower()
    is_plain = name.endswith(PLAIN_SUFFIXES) or "." not in name
    return not is_plain, bool(_AN_OUTPUT.search(name)), not _AN_INPUT.search(name)


def solve_file(
    to: Audience, views: Views, source: Source, name: str, among: int
) -> Reply:
    which = to.say("solve.first_file", name=to.quote(name))
    return _recognised(to, views, source, [which] if among > 1 else [])


def solve_message(to: Audience, views: Views, content: str) -> Reply:
    blocks = code_blocks(content)
    if len(blocks) == 1:
        return _recognised(to, views, blocks[0], [])
    inputs = (at for at, text in enumerate(blocks) if _is_an_input(text, views))
    at = next(inputs, 0)
    which = to.say("solve.which_block", number=at + 1)
    return _recognised(to, views, blocks[at], [which])


def solve_as(to: Audience, view: View[Any], source: Source) -> Reply:
    """After the person has picked the problem."""
    return _solved(to, view, read_lines(source, to.capacity), source, [])


def _fitting(lines: Lines, views: Views) -> list[str]:
    return recognise(lines, (view.problem for view in views.values()))


def _is_a_program(lines: Lines, views: Views) -> bool:
    """A turtle may be called `import os`, so what reads as an input is one."""
    code = [row for row in lines.rows[:500] if row]
    if len(code) < 2 or not language_of("\n".join(code)):
        return False
    return all(view.problem.fit(lines) is not Fit.YES for view in views.values())


def _is_an_input(text: str, views: Views) -> bool:
    try:
        lines = read_lines(text)
        return bool(_fitting(lines, views)) and not _is_a_program(lines, views)
    except InputError:
        return False


def _recognised(
    to: Audience, views: Views, source: Source, remarks: list[str]
) -> Reply:
    lines = read_lines(source, to.capacity)
    if _is_a_program(lines, views):
        raise Refusal("a_program")
    names = _fitting(lines, views)
    if reply := _other_question(to, lines, views):
        return reply
    if not names:
        raise Refusal("unrecognised", text=clip(lines.texts[0], 60))
    if len(names) == 1:
        return _solved(to, views[names[0]], lines, source, remarks)
    shown, _ = to.excerpt(lines.texts, len(lines.texts), 300, most=8)
    text = "\n".join([to.say("solve.pick"), shown, *remarks])
    buttons = [Button(views[name].title(to), Choose(name)) for name in names]
    return Reply(
        text, [File.of(INPUT_FILE, source)], [buttons], private=True, shareable=False
    )


def _other_question(to: Audience, lines: Lines, views: Views) -> Reply | None:
    if len(lines.texts) > _SHORT_MESSAGE:
        return None
    if any(reads(view.problem.parse, lines) for view in views.values()):
        return None
    message = "\n".join(bare(lines.rows[:100]))
    return next(
        filter(None, (t.other_question(to, message) for t in views.values())), None
    )


def _solved(
    to: Audience, view: View[Any], lines: Lines, source: Source, remarks: list[str]
) -> Reply:
    try:
        parsed = view.problem.read_from(lines)
    except InputError as error:
        return error_reply(
            to, error, to.say("solve.read_as", problem=view.title(to)), *remarks
        )
    remarks = [*remarks, *note_lines(to, parsed.notes)]
    return view.answer_all(to, parsed.cases, source, remarks)
