"""The forms of /judge, /run and /answer, and of the buttons on a verdict."""

from dataclasses import dataclass

from bot.core.audience import Audience
from bot.core.ids import CustomId
from bot.core.reply import Field, Form


@dataclass(frozen=True)
class SubmitProgram(CustomId):
    action = "judge-form"
    problem: str  # empty, for the source to tell


@dataclass(frozen=True)
class SubmitProblem(CustomId):
    action = "problem-form"
    language: str


@dataclass(frozen=True)
class SubmitInput(CustomId):
    action = "input-form"
    problem: str
    language: str


@dataclass(frozen=True)
class SubmitRun(CustomId):
    action = "run-form"


@dataclass(frozen=True)
class SubmitQuestion(CustomId):
    action = "answer-form"
    problem: str
    private: bool


def program_form(to: Audience, id: SubmitProgram) -> Form:
    labels = to.say("form.program"), to.say("form.program_file")
    return Form(
        to.say("form.judge"),
        id,
        [Field("program", *labels, to.say("form.program_hint"))],
    )


def problem_form(to: Audience, id: SubmitProblem) -> Form:
    label, hint = to.say("form.problem"), to.say("form.problem_hint")
    field = Field("problem", label, hint=hint, example="12865", is_one_line=True)
    return Form(to.say("form.which"), id, [field])


def input_form(to: Audience, id: SubmitInput | SubmitQuestion) -> Form:
    title = to.say("form.my_input" if isinstance(id, SubmitInput) else "form.answer")
    return Form(
        title, id, [Field("input", to.say("form.input"), to.say("form.input_file"))]
    )


def run_form(to: Audience) -> Form:
    fields = [
        Field("program", to.say("form.program")),
        Field("input", to.say("form.input")),
        Field("program", None, to.say("form.program_file")),
    ]
    return Form(to.say("form.run"), SubmitRun(), fields)
