"""The answer to mulgame."""

from collections.abc import Sequence

from bot.core.audience import Audience
from bot.core.listing import table, titled
from bot.core.reply import Button, Reply
from bot.views.mulgame import play
from bot.views.mulgame.explanation import Explain, headline, notes, why
from solvers import mulgame


def answer(to: Audience, n: int, site: str, with_notes: bool = True) -> Reply:
    buttons = [
        Button(to.say("button.explain"), Explain(n, site)),
        Button(to.say("button.play"), play.Start(n)),
    ]
    lines = [headline(to, n, site), why(to, n), *(notes(to, n) if with_notes else [])]
    return Reply("\n".join(lines), rows=[buttons])


def answer_all(to: Audience, cases: Sequence[int], remarks: Sequence[str]) -> Reply:
    if len(cases) == 1:  # the reader's remarks include those on n itself
        reply = answer(to, cases[0], mulgame.DEFAULT_SITE, with_notes=False)
        return titled(to, "mulgame", reply, remarks)
    return table(to, mulgame.PROBLEM, cases, str, remarks)
