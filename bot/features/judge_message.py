"""Judge on Discord: finding the program in a message, and what to do with it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from bot.core.audience import Audience
from bot.core.ids import CustomId
from bot.core.jobs import Job, Lane, Upload
from bot.core.reply import (
    SOURCE_FILE,
    Button,
    Field,
    File,
    Form,
    Refusal,
    Reply,
    fills_the_box,
)
from bot.features.cases import tricky_cases
from bot.features.judge import Submission, judge
from bot.features.messages import code_blocks, may_be_text
from bot.features.view import View, Views
from bot.running.program import Host
from solvers.text.decoding import Source
from solvers.text.programs import language_of

_RUNS_HERE = "python"
# "<@123> help", "왜 틀리죠?", "why is this wrong?": unindented, with none of code's
# signs, and either opened by a mention, in Korean, or a question.
_CHAT = re.compile(
    r"<@[!&]?\d+>[^=(]*"
    r"|(?=.*[가-힣ㄱ-ㅣ?])(?!import |from )[^\s#=(\[{\"'][^#=(\[{\"';]*"
)
_UNCLOSED_FENCE = re.compile(r"\A\s*`{2,4}[a-z+]* *(?=\n)")  # "```py", and no end to it


@dataclass(frozen=True)
class SubmitProgram(CustomId):
    action = "judge-form"
    problem: str  # empty, for the source to tell


@dataclass(frozen=True)
class JudgeAs(CustomId):
    action = "judge"
    reads_a_file = True
    problem: str
    language: str  # the file's own name is gone by then


def program_form(to: Audience, problem: str) -> Form:
    labels = to.say("form.program"), to.say("form.program_file")
    field = Field("program", *labels, hint=to.say("form.program_hint"))
    return Form(to.say("form.judge"), SubmitProgram(problem), [field])


def likely_program(content: str, uploads: Sequence[Upload]) -> Upload | None:
    """A message's source attachment. None means that its text is the program."""
    named = [file for file in uploads if language_of("", file.name)]
    plain = [file for file in uploads if may_be_text(file)]
    if named:
        return named[0]
    if any(map(language_of, code_blocks(content))):
        return None  # the file beside it is an input or an output
    # Discord turns a long paste into message.txt.
    plain.sort(key=lambda file: file.name != "message.txt")
    return next(iter([*plain, *uploads]), None)


def intake(
    to: Audience,
    views: Views,
    host: Host | None,
    given: Source,
    file_name: str,
    view: View[Any] | None,
    language: str,
) -> Reply | Job:
    """A quick look at a program, so that only those that will run wait in that lane."""
    if fills_the_box(given):
        raise Refusal("cut_program")
    submission = Submission.read(given, file_name)
    # A post, not a source file.
    if not (language or language_of("", file_name)):
        source = _without_chat(_its_code_block(submission.source))
        submission = replace(submission, source=source, language=language_of(source))
    if not (language := language or submission.language or ""):
        raise Refusal("no_program")
    names = [view.name] if view else submission.problems(views)
    if len(names) != 1:
        buttons = [
            Button(views[name].title(to), JudgeAs(name, language))
            for name in names or views
        ]
        file = File.of(SOURCE_FILE, submission.source)
        return Reply(
            to.say("judge.pick"), [file], [buttons], private=True, shareable=False
        )
    chosen = views[names[0]]
    if host and language == _RUNS_HERE:
        submission = replace(submission, language=language)
        return Job(
            lambda to: judge(to, chosen, submission, host), Lane.PROGRAMS, private=True
        )
    why = to.say("judge.python_only" if host else "judge.off")
    terminal = to.say("judge.terminal", problem=chosen.name)
    return tricky_cases(to, chosen, why, terminal)


def _its_code_block(text: str) -> str:
    """The first that is a program, or else the whole text."""
    before = text.partition("``")[0]
    if language_of(before) and (before.count('"""') % 2 or before.count("'''") % 2):
        return text  # the backticks are in a docstring
    return _UNCLOSED_FENCE.sub("", next(filter(language_of, code_blocks(text)), text))


def _without_chat(text: str) -> str:
    """Blanks the talk above and below bare code, so that lines keep their numbers."""
    lines = text.split("\n")
    for order in range(len(lines)), reversed(range(len(lines))):
        for at in order:
            if lines[at].strip() and not _CHAT.fullmatch(lines[at]):
                break
            lines[at] = ""
    return "\n".join(lines)
