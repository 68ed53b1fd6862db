"""/check, and the Check button of /cases."""

from discord import Attachment, Interaction, app_commands

from bot.gateway.client import described, respond
from bot.gateway.routing import Press, Routes
from bot.gateway.work import Work
from bot.replies import check as replies
from bot.replies.reply import INPUT_FILE
from solvers.registry import PROBLEMS

PROBLEM_CHOICES = [app_commands.Choice(name=name, value=name) for name in PROBLEMS]


@app_commands.command(description=described("command.check"))
@app_commands.describe(problem=described("option.problem"))
@app_commands.choices(problem=PROBLEM_CHOICES)
async def check(interaction: Interaction, problem: str) -> None:
    await respond(interaction, Work(replies.form, (problem, True)))


def _verdict(press: Press, problem: str, source: Attachment | str) -> Work:
    # A lane for each problem: a check that builds tables holds up only checks that need the same ones.
    return Work(replies.verdict, (problem, source, press.filled("output")), f"check {problem}", private=True)


ROUTES: Routes = {
    replies.SUBMIT: lambda press, problem: _verdict(press, problem, press.required("input")),
    replies.OPEN_FOR_CASES: lambda press, problem: Work(replies.form, (problem, False)),
    replies.SUBMIT_FOR_CASES: lambda press, problem: _verdict(press, problem, press.attached(INPUT_FILE)),
}
