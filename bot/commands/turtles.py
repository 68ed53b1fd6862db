"""/turtles, its form and its explanation."""

from discord import Attachment, Interaction, app_commands

from bot.gateway.client import described, respond
from bot.gateway.routing import Press, Routes
from bot.gateway.work import HEAVY, Work
from bot.replies import turtles as replies
from bot.replies import turtles_explanation as explanation
from bot.replies.reply import INPUT_FILE


@app_commands.command(description=described("command.turtles"))
@app_commands.describe(file=described("option.file"), private=described("option.private"))
async def turtles(interaction: Interaction, file: Attachment | None = None, private: bool = False) -> None:
    await respond(interaction, _answer(file, private) if file else Work(replies.form, (private,)))


def _answer(source: Attachment | str, private: bool) -> Work:
    return Work(replies.answer, (source,), "turtles", private)


def _explain(press: Press, case: int = 1, edit: bool = False) -> Work:
    return Work(explanation.explain, (press.attached(INPUT_FILE), case), HEAVY, private=True, edit=edit)


ROUTES: Routes = {
    replies.SUBMIT: lambda press, private: _answer(press.required("input"), private),
    replies.EXPLAIN: _explain,
    explanation.STEP: lambda press, case, way: _explain(press, case, edit=True),
    explanation.PICK: lambda press: _explain(press, press.picked(explanation.CASE.read), edit=True),
}
