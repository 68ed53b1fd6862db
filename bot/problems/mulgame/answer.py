"""The answer to mulgame."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.core.audience import Audience
from bot.core.listing import table
from bot.core.reply import Button, Reply
from bot.features.topic import Posted
from bot.problems.mulgame import play
from bot.problems.mulgame.explanation import Explain, headline, notes, why
from solvers import mulgame


@dataclass(frozen=True)
class Answer:
    n: int
    judge: str = mulgame.DEFAULT_JUDGE
    remarks: Sequence[str] = ()  # the reader's, which include those on n itself

    def reply(self, to: Audience) -> Reply:
        n = self.n
        buttons = [
            Button(to.say("button.explain"), Explain(n, self.judge)),
            Button(to.say("button.play"), play.Start(n)),
        ]
        lines = [
            headline(to, n, self.judge),
            why(to, n),
            *(self.remarks or notes(to, n)),
        ]
        return Reply("\n".join(lines), rows=[buttons])


def answer_all(to: Audience, posted: Posted[int]) -> Reply:
    if len(posted.cases) == 1:
        remarks = [to.say("solve.read_as", problem="mulgame"), *posted.remarks]
        return Answer(posted.cases[0], remarks=remarks).reply(to)
    return table(to, mulgame.PROBLEM, posted.cases, str, posted.remarks)
