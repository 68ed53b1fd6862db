"""Each subcommand: arguments in, text out, and an exit status."""

import sys
from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import Any

from bot.cli import streams
from bot.core.arguments import option, positional, switch
from bot.core.audience import Audience
from bot.core.errors import note_lines
from bot.core.reply import Refusal
from bot.features.check import Check
from bot.features.help import Help
from bot.features.topic import Question
from bot.problems import TOPICS


@dataclass(frozen=True)
class Subcommand(ABC):
    judge: str  # from --judge, which every subcommand takes

    @abstractmethod
    def run(self, to: Audience) -> int: ...


def _problem() -> Any:
    return positional("PROBLEM", ", ".join(TOPICS), choices=list(TOPICS))


@dataclass(frozen=True)
class Ask(Subcommand):
    """`judgebot nexpr 5 12`, and the like for each problem."""

    question: Question
    explain: bool = switch("--explain", "show why the answer is right")
    picture: str | None = option(
        "--picture", "save the explanation's picture as a PNG", metavar="FILE"
    )

    def run(self, to: Audience) -> int:
        if self.picture is not None:
            to = replace(to, pictures=True)
            files = self.question.explanation().reply(to).files
            if not files:
                raise Refusal("no_picture")
            streams.write(self.picture, files[0].data)
        asked = self.question.explanation() if self.explain else self.question.answer()
        return streams.show(asked.reply(to))


@dataclass(frozen=True)
class Solve(Subcommand):
    problem: str = _problem()
    source: bytes = positional(
        "FILE", "default: standard input", nargs="?", default="-"
    )

    def run(self, to: Audience) -> int:
        problem = TOPICS[self.problem].problem.at(self.judge)
        parsed = problem.read(self.source, to.limits)
        for line in note_lines(to, parsed.notes):
            print(line, file=sys.stderr)
        sys.stdout.write(problem.output(parsed.cases))
        return 0


@dataclass(frozen=True)
class SolveInConsole(Solve):
    """There, standard input is the prompt, so the file cannot be left out."""

    source: bytes = positional("FILE")


@dataclass(frozen=True)
class CheckOutput(Subcommand):
    problem: str = _problem()
    input: str = positional("INPUT", "the input file; - is standard input")
    output: str = positional("OUTPUT", "your program's output; - is standard input")
    json: bool = switch("--json", "print the verdict as one JSON object")

    def run(self, to: Audience) -> int:
        to = replace(to, json=self.json)
        if self.input == self.output == "-":
            raise Refusal("one_stdin")
        source, output = streams.read(self.input), streams.read(self.output)
        return streams.show(
            Check(TOPICS[self.problem], source, output, self.judge).reply(to)
        )


@dataclass(frozen=True)
class PrintCases(Subcommand):
    problem: str = _problem()

    def run(self, to: Audience) -> int:
        problem = TOPICS[self.problem].problem
        sys.stdout.write(problem.write(problem.tricky))
        return 0


@dataclass(frozen=True)
class PrintHelp(Subcommand):
    def run(self, to: Audience) -> int:
        return streams.show(Help(TOPICS).reply(to))


@dataclass(frozen=True)
class BuildSandbox(Subcommand):
    if_token: bool = switch("--if-token", "do nothing unless DISCORD_TOKEN is set")

    def run(self, to: Audience) -> int:
        from bot import config  # these would only slow the other subcommands' start
        from bot.running.sandbox import build

        try:
            values = config.given()
            wanted = config.runs_programs(values)
        except config.SettingError as error:
            print(error, file=sys.stderr)
            return streams.BAD_INPUT
        if self.if_token and "DISCORD_TOKEN" not in values:
            return 0
        if not wanted:
            print(to.say("sandbox.off"))
        elif build.location().exists():
            print(to.say("sandbox.ready"))
        else:
            print(to.say("sandbox.building"), flush=True)
            build.build()
            print(to.say("sandbox.ready"))
        return 0
