"""The record that lists all that the bot says about one built-in problem."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from bot.core.audience import Audience
from bot.core.reply import Reply
from solvers.builtin.grading import Question
from solvers.builtin.rules import Rules
from solvers.judging.task import Runner, Task
from solvers.judging.verdict import Counterexample


@dataclass(frozen=True)
class View(Generic[Question]):
    problem: Rules[Question]
    # Its task, for a program's source and the site that was asked for, if any.
    task: Callable[[str, str], Task]
    is_sure_sign: Callable[[str, str], bool]  # of a source, and its language
    behaves_like_it: Callable[[Runner], bool]  # for a program with no sure sign
    # To the cases that `Solve` found in a source, with remarks on how they were read.
    answer_all: Callable[[Audience, Sequence[Question], Sequence[str]], Reply]
    help: Callable[[Audience], str]  # its paragraph of /help
    # A failing case in a line or two, with the reason for its answer. Without this,
    # the input and both outputs are shown.
    counterexample: Callable[[Audience, Counterexample], list[str]] | None = None
    # For `Solve`: the reply to a question of its own, in a message that is no input.
    other_question: Callable[[Audience, str], Reply | None] = lambda to, message: None
    at_site: Callable[[str], Rules[Question]] | None = None  # if sites word it apart

    @property
    def name(self) -> str:
        return self.problem.name

    def title(self, to: Audience) -> str:
        return to.say(f"{self.name}.title")

    def at(self, site: str) -> Rules[Question]:
        return self.at_site(site) if site and self.at_site else self.problem


Views = Mapping[str, View[Any]]  # by name


def overview(to: Audience, views: Views, languages: str) -> Reply:
    """/help: what a member does most, and then each built-in problem."""
    runs = (
        to.say("help.runs", what=languages) if languages else to.say("help.runs_none")
    )
    paragraphs = [
        to.say("help.judge", runs=runs),
        *(v.help(to) for v in views.values()),
    ]
    return Reply("\n\n".join(paragraphs), private=True, shareable=False)
