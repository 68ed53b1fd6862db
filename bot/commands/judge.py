"""Judge, /judge, /run and /answer, and the buttons on their replies."""

import asyncio

from discord import Attachment, Interaction, Message, app_commands

from bot.core.audience import Audience
from bot.core.jobs import Given, Job, Lane, Pending, as_text, reading
from bot.core.reply import SOURCE_FILE
from bot.core.strings import language_for
from bot.features import forms
from bot.features.answer import answer_it
from bot.features.judge_message import (
    JudgeAs,
    OpenInput,
    OpenProblem,
    carried,
    has_code,
    judge_it,
    likely_program,
    run_it,
    submitted,
)
from bot.features.submission import require_size
from bot.gateway.client import Commands, court_of, described, respond
from bot.gateway.routing import (
    Press,
    Routes,
    link_to,
    posted_in,
    replied_to,
    route,
    upload_of,
)

_LIST_SECONDS = 1.5  # to wait for the list of problems, just after a start


async def _suggest(
    interaction: Interaction, typed: str
) -> list[app_commands.Choice[str]]:
    problems = court_of(interaction).problems
    to = Audience(language_for(interaction.locale.value))
    for _ in range(10):
        if not problems.library.is_listed.is_set():
            await asyncio.sleep(_LIST_SECONDS / 10)
    choices = problems.suggestions(to, typed)
    return [
        app_commands.Choice(name=label, value=name) for name, label in choices.items()
    ]


@app_commands.command(description=described("command.judge"))
@app_commands.describe(
    file=described("option.program"), problem=described("option.program_for")
)
@app_commands.autocomplete(problem=_suggest)
async def judge(
    interaction: Interaction, file: Attachment | None = None, problem: str = ""
) -> None:
    def plan() -> Job:
        if file:
            return _judge(interaction, upload_of(file), problem)
        name = problem.strip() and court_of(interaction).problems.one(problem).name
        return Job(lambda to: forms.program_form(to, forms.SubmitProgram(name)))

    await respond(interaction, plan)


@app_commands.context_menu(name=described("menu.judge"))
async def judge_message(interaction: Interaction, message: Message) -> None:
    def plan() -> Job:
        judged, talk = message, ""
        if (earlier := replied_to(message)) and not has_code(*posted_in(message)):
            judged, talk = earlier, message.content
        content, uploads = posted_in(judged)
        file = likely_program(content, uploads)
        talk += f"\n{content}" if file else ""
        return _judge(
            interaction, file or content, "", talk, link_to(judged, interaction)
        )

    await respond(interaction, plan)


@app_commands.command(description=described("command.run"))
async def run(interaction: Interaction) -> None:
    await respond(interaction, lambda: Job(forms.run_form))


@app_commands.command(description=described("command.answer"))
@app_commands.describe(
    problem=described("option.any_problem"),
    file=described("option.file"),
    private=described("option.private"),
)
@app_commands.autocomplete(problem=_suggest)
async def answer(
    interaction: Interaction,
    problem: str,
    file: Attachment | None = None,
    private: bool = False,
) -> None:
    def plan() -> Job:
        id = forms.SubmitQuestion(
            court_of(interaction).problems.one(problem).name, private
        )
        return (
            _answer(interaction, id, upload_of(file))
            if file
            else Job(lambda to: forms.input_form(to, id))
        )

    await respond(interaction, plan)


def _file_name(program: Given) -> str:
    """A file that is too large is refused here, before it is downloaded."""
    if isinstance(program := as_text(program), str):
        return ""
    require_size(program.size)
    return program.name


def _judge(
    interaction: Interaction, given: Given, problem: str, talk: str = "", link: str = ""
) -> Job:
    court, name = court_of(interaction), _file_name(given)
    work = reading(
        given,
        lambda to, source: judge_it(
            to, court, submitted(source, name, talk, link), problem
        ),
    )
    return Job(work, Lane.FILES, private=True)


def _judge_again(press: Press, problem: Given, language: str) -> Job:
    court, (text, _) = court_of(press.interaction), press.posted()
    work = reading(
        press.attached(SOURCE_FILE),
        lambda to, source: judge_it(
            to, court, carried(source, language, text), str(problem)
        ),
    )
    return Job(work, Lane.FILES, private=True)


def _run(press: Press, id: forms.SubmitRun) -> Job:
    court, program = court_of(press.interaction), press.required("program")
    name, given = _file_name(program), str(press.filled("input"))
    work = reading(
        program,
        lambda to, source: run_it(to, court, submitted(source, name), "", given),
    )
    return Job(work, Lane.FILES, private=True)


def _run_again(press: Press, id: forms.SubmitInput) -> Job:
    court, (text, _) = court_of(press.interaction), press.posted()
    work = Pending(
        [press.attached(SOURCE_FILE), as_text(press.filled("input"))],
        lambda to, got: run_it(
            to, court, carried(got[0], id.language, text), id.problem, got[1]
        ),
    )
    return Job(work, Lane.FILES, private=True)


def _answer(interaction: Interaction, id: forms.SubmitQuestion, given: Given) -> Job:
    court = court_of(interaction)
    work = reading(
        given, lambda to, text: answer_it(to, court, id.problem, text, id.private)
    )
    return Job(work, Lane.FILES, private=id.private)


COMMANDS: Commands = [judge, judge_message, run, answer]
ROUTES: Routes = [
    route(
        forms.SubmitProgram,
        lambda p, id: _judge(p.interaction, p.required("program"), id.problem),
    ),
    route(JudgeAs, lambda p, id: _judge_again(p, id.problem, id.language)),
    route(
        OpenProblem,
        lambda p, id: Job(
            lambda to: forms.problem_form(to, forms.SubmitProblem(id.language))
        ),
    ),
    route(
        forms.SubmitProblem,
        lambda p, id: _judge_again(p, p.required("problem"), id.language),
    ),
    route(
        OpenInput,
        lambda p, id: Job(
            lambda to: forms.input_form(to, forms.SubmitInput(id.problem, id.language))
        ),
    ),
    route(forms.SubmitInput, _run_again),
    route(forms.SubmitRun, _run),
    route(
        forms.SubmitQuestion,
        lambda p, id: _answer(p.interaction, id, p.filled("input")),
    ),
]
