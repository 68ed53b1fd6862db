"""/judge, and Judge on a message's Apps menu."""

from discord import Attachment, Interaction, Message, app_commands

from bot.commands.general import PROBLEM_CHOICES
from bot.core.jobs import Given, Job, Lane, Upload, reading
from bot.core.reply import SOURCE_FILE
from bot.features.judge import require_size
from bot.features.judge_message import (
    JudgeAs,
    SubmitProgram,
    intake,
    likely_program,
    program_form,
)
from bot.gateway.client import Commands, described, host_of, respond
from bot.gateway.routing import Press, Routes, posted_in, route, upload_of
from bot.views import VIEWS, view_named


@app_commands.command(description=described("command.judge"))
@app_commands.describe(
    file=described("option.program"), problem=described("option.program_for")
)
@app_commands.choices(problem=PROBLEM_CHOICES)
async def judge(
    interaction: Interaction, file: Attachment | None = None, problem: str = ""
) -> None:
    if file:
        await respond(
            interaction, lambda: _judge(interaction, upload_of(file), problem)
        )
    else:
        await respond(interaction, lambda: Job(lambda to: program_form(to, problem)))


@app_commands.context_menu(name=described("menu.judge"))
async def judge_message(interaction: Interaction, message: Message) -> None:
    content, uploads = posted_in(message)
    given = likely_program(content, uploads) or content
    await respond(interaction, lambda: _judge(interaction, given))


def _judge(
    interaction: Interaction, given: Given, problem: str = "", language: str = ""
) -> Job:
    host, view = host_of(interaction), view_named(problem) if problem else None
    name = given.name if isinstance(given, Upload) else ""
    request = reading(
        given, lambda to, source: intake(to, VIEWS, host, source, name, view, language)
    )
    if isinstance(given, Upload):
        require_size(given.size)
    return Job(request, Lane.FILES, private=True)


def _submit(press: Press, id: SubmitProgram) -> Job:
    return _judge(press.interaction, press.required("program"), id.problem)


def _pick(press: Press, id: JudgeAs) -> Job:
    return _judge(
        press.interaction, press.attached(SOURCE_FILE), id.problem, id.language
    )


COMMANDS: Commands = [judge, judge_message]
ROUTES: Routes = [route(SubmitProgram, _submit), route(JudgeAs, _pick)]
