"""The tricky cases to run a program on."""

from dataclasses import dataclass
from typing import Any

from bot.core.audience import Audience
from bot.core.reply import INPUT_FILE, OUTPUT_FILE, Button, File, Reply
from bot.features.check import OpenForCases
from bot.features.topic import Topic


@dataclass(frozen=True)
class Cases:
    topic: Topic[Any]

    def reply(self, to: Audience) -> Reply:
        problem = self.topic.problem
        text = problem.cases()
        cases = problem.read(text).cases
        return Reply(
            to.say("check.cases", problem=problem.name, count=len(cases)),
            [File.of(INPUT_FILE, text), File.of(OUTPUT_FILE, problem.output(cases))],
            [[Button(to.say("button.check"), OpenForCases(problem.name))]],
        )
