"""The record that lists all that the bot says about one problem."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from bot.core.audience import Audience
from bot.core.reply import Reply, Request
from solvers.judging.verdict import Case, Counterexample
from solvers.problem import Problem
from solvers.text.decoding import Source


@dataclass(frozen=True)
class Question(ABC):
    """The arguments of `judgebot PROBLEM`; see bot/core/arguments.py."""

    @abstractmethod
    def answer(self) -> Request: ...

    @abstractmethod
    def explanation(self) -> Request: ...


@dataclass(frozen=True)
class Posted(Generic[Case]):
    """An input that `Solve` found in a message."""

    cases: Sequence[Case]
    source: Source
    remarks: Sequence[str]  # on how it was read


@dataclass(frozen=True)
class Topic(Generic[Case]):
    problem: Problem[Case]
    question: type[Question]
    answer_all: Callable[[Audience, Posted[Case]], Reply]
    help: Callable[[Audience], str]  # its paragraph of /help
    # A failing case in a line or two, with the reason for its answer. Without this, or
    # if it gives nothing, the input and both outputs are shown.
    counterexample: Callable[[Audience, Counterexample[Case]], list[str]] = (
        lambda to, example: []
    )
    # For `Solve`: a question of its own in a message that is no input.
    other_question: Callable[[str], Request | None] = lambda message: None

    @property
    def name(self) -> str:
        return self.problem.name


Topics = Mapping[str, Topic[Any]]  # by name
