"""/check, /cases, /help, Solve and Share, which serve every built-in problem."""

from discord import Interaction, Message, app_commands

from bot.core.audience import Audience
from bot.core.jobs import Given, Job, Lane, Pending, as_text, reading
from bot.core.reply import INPUT_FILE, Refusal, Reply
from bot.features import check as checking
from bot.features import solve as solving
from bot.features.cases import tricky_cases
from bot.features.check import (
    SHORT_FILE,
    SubmitCheck,
    SubmitForCases,
    SubmitForShortList,
)
from bot.features.share import Share, shared
from bot.features.view import overview
from bot.gateway.client import Commands, court_of, described, respond
from bot.gateway.routing import Press, Routes, is_forced_private, posted_in, route
from bot.views import VIEWS, view_named

PROBLEM_CHOICES = [
    app_commands.Choice(name=described(f"{name}.title"), value=name) for name in VIEWS
]


@app_commands.command(description=described("command.check"))
@app_commands.describe(problem=described("option.problem"))
@app_commands.choices(problem=PROBLEM_CHOICES)
async def check(interaction: Interaction, problem: str) -> None:
    await respond(interaction, lambda: _form(SubmitCheck(problem)))


@app_commands.command(description=described("command.cases"))
@app_commands.describe(
    problem=described("option.problem"), private=described("option.private")
)
@app_commands.choices(problem=PROBLEM_CHOICES)
async def cases(interaction: Interaction, problem: str, private: bool = False) -> None:
    job = Job(
        lambda to: tricky_cases(to, view_named(problem)), Lane.FILES, private=private
    )
    await respond(interaction, lambda: job)


@app_commands.command(name="help", description=described("command.help"))
async def help_(interaction: Interaction) -> None:
    sandbox = court_of(interaction).sandbox

    def work(to: Audience) -> Reply:
        sandbox.ready.wait()
        return overview(to, VIEWS, sandbox.titles)

    await respond(interaction, lambda: Job(work, Lane.HELP, private=True))


@app_commands.context_menu(name=described("menu.solve"))
async def solve(interaction: Interaction, message: Message) -> None:
    await respond(interaction, lambda: _solve(message))


def _form(id: SubmitCheck | SubmitForCases | SubmitForShortList) -> Job:
    return Job(lambda to: checking.check_form(to, view_named(id.problem), id))


def _check(press: Press, problem: str, cases: Given, short: bool = False) -> Job:
    view, both = view_named(problem), [as_text(cases), as_text(press.filled("output"))]
    work = Pending(
        both, lambda to, got: checking.check_output(to, view, got[0], got[1], "", short)
    )
    return Job(work, Lane.CHECKS, private=True)


def _solve(message: Message) -> Job:
    content, uploads = posted_in(message)
    if not (files := solving.likely_inputs(content, uploads)):
        return Job(lambda to: solving.solve_message(to, VIEWS, content), Lane.FILES)
    file, count = files[0], len(files)
    work = reading(
        file, lambda to, data: solving.solve_file(to, VIEWS, data, file.name, count)
    )
    return Job(work, Lane.FILES)


def _choose(press: Press, id: solving.Choose) -> Job:
    view, file = view_named(id.problem), press.attached(INPUT_FILE)
    return Job(
        reading(file, lambda to, data: solving.solve_as(to, view, data)), Lane.FILES
    )


def _share(press: Press, id: Share) -> Job:
    if is_forced_private(press.interaction):
        raise Refusal("cannot_share")
    return Job(shared(press.interaction.user.id, *press.posted(), press.buttons()))


COMMANDS: Commands = [check, cases, help_, solve]
ROUTES: Routes = [
    route(SubmitCheck, lambda p, id: _check(p, id.problem, p.required("input"))),
    route(checking.OpenForCases, lambda p, id: _form(SubmitForCases(id.problem))),
    route(SubmitForCases, lambda p, id: _check(p, id.problem, p.attached(INPUT_FILE))),
    route(
        checking.OpenForShortList, lambda p, id: _form(SubmitForShortList(id.problem))
    ),
    route(
        SubmitForShortList,
        lambda p, id: _check(p, id.problem, p.attached(SHORT_FILE), short=True),
    ),
    route(solving.Choose, _choose),
    route(Share, _share),
]
