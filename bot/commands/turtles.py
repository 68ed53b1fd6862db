"""/turtles, its form and its explanation."""

from discord import Attachment, Interaction, app_commands

from bot.core.jobs import Given, Job, Lane, reading
from bot.core.reply import INPUT_FILE
from bot.gateway.client import described, respond
from bot.gateway.routing import Press, Route, Routes, upload_of
from bot.problems.turtles.answer import Answer, InputForm, Submit
from bot.problems.turtles.explanation import CASE, Explain, Explanation, Pick, Step


@app_commands.command(description=described("command.turtles"))
@app_commands.describe(
    file=described("option.file"), private=described("option.private")
)
async def turtles(
    interaction: Interaction, file: Attachment | None = None, private: bool = False
) -> None:
    if file:
        await respond(interaction, lambda: _answer(upload_of(file), private))
    else:
        await respond(interaction, lambda: Job(InputForm(private)))


def _answer(given: Given, private: bool) -> Job:
    return Job(reading(given, Answer), Lane.FILES, private=private)


def _explain(press: Press, case: int, edit: bool) -> Job:
    request = reading(press.attached(INPUT_FILE), lambda data: Explanation(data, case))
    return Job(request, Lane.HEAVY, private=True, edit=edit)


ROUTES: Routes = [
    Route(Submit, lambda press, id: _answer(press.required("input"), id.private)),
    Route(Explain, lambda press, id: _explain(press, 1, edit=False)),
    Route(Step, lambda press, id: _explain(press, id.case, edit=True)),
    Route(Pick, lambda press, id: _explain(press, press.picked(CASE.read), edit=True)),
]
