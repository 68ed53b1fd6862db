"""/check, and the Check button of /cases."""

from discord import Interaction, app_commands

from bot.core.jobs import Given, Job, Lane, reading_both
from bot.core.reply import INPUT_FILE
from bot.features.check import (
    SHORT_FILE,
    Check,
    CheckForm,
    OpenForCases,
    OpenForShortList,
    Submit,
    SubmitForCases,
    SubmitForShortList,
)
from bot.gateway.client import described, respond
from bot.gateway.routing import Press, Route, Routes
from bot.problems import TOPICS, topic_named

PROBLEM_CHOICES = [
    app_commands.Choice(name=described(f"{name}.title"), value=name) for name in TOPICS
]


@app_commands.command(description=described("command.check"))
@app_commands.describe(problem=described("option.problem"))
@app_commands.choices(problem=PROBLEM_CHOICES)
async def check(interaction: Interaction, problem: str) -> None:
    await respond(interaction, lambda: Job(CheckForm(Submit(problem))))


def _check(press: Press, problem: str, cases: Given, short: bool = False) -> Job:
    topic = topic_named(problem)
    request = reading_both(
        cases,
        press.filled("output"),
        lambda source, output: Check(topic, source, output, short_list=short),
    )
    return Job(request, Lane.CHECKS, private=True)


def _submit(press: Press, id: Submit) -> Job:
    return _check(press, id.problem, press.required("input"))


def _open_for_cases(press: Press, id: OpenForCases) -> Job:
    return Job(CheckForm(SubmitForCases(topic_named(id.problem).name)))


def _submit_for_cases(press: Press, id: SubmitForCases) -> Job:
    return _check(press, id.problem, press.attached(INPUT_FILE))


def _open_for_short_list(press: Press, id: OpenForShortList) -> Job:
    return Job(CheckForm(SubmitForShortList(topic_named(id.problem).name)))


def _submit_for_short_list(press: Press, id: SubmitForShortList) -> Job:
    return _check(press, id.problem, press.attached(SHORT_FILE), short=True)


ROUTES: Routes = [
    Route(OpenForShortList, _open_for_short_list),
    Route(SubmitForShortList, _submit_for_short_list),
    Route(Submit, _submit),
    Route(OpenForCases, _open_for_cases),
    Route(SubmitForCases, _submit_for_cases),
]
