"""The answer to mulgame, and its explanation."""

from collections.abc import Sequence

from bot.replies import play
from bot.replies.actions import Action, one_of
from bot.replies.audience import Audience
from bot.replies.errors import note_lines
from bot.replies.listing import table
from bot.replies.reply import Button, File, Reply
from solvers import mulgame
from solvers.decoding import Source
from solvers.errors import Note
from solvers.mulgame import PLAYERS, RANGES, Game, Range
from solvers.problem import DEFAULT_JUDGE

EXPLAIN = Action("mulgame", (mulgame.N.read, one_of(PLAYERS)))


def answer(to: Audience, n: int, judge: str = DEFAULT_JUDGE, remarks: Sequence[str] | None = None) -> Reply:
    shared, moves = mulgame.ranges_for(n)[mulgame.range_index(n)], mulgame.winning_moves(n)
    detail = to.say(
        "mulgame.first" if shared.first_wins else "mulgame.second",
        low=shared.low,
        high=shared.high,
        count=len(moves),
        moves=play.listed(moves),
    )
    buttons = [
        Button(to.say("button.explain"), EXPLAIN.id(n, judge)),
        Button(to.say("button.play"), play.START.id(n)),
    ]
    lines = [_headline(to, n, judge), detail, *(_notes(to, n) if remarks is None else remarks)]
    return Reply("\n".join(lines), rows=[buttons])


def answer_all(to: Audience, cases: Sequence[int], source: Source, remarks: Sequence[str]) -> Reply:
    if len(cases) == 1:
        return answer(to, cases[0], remarks=[to.say("solve.read_as", problem="mulgame"), *remarks])
    return table(to, mulgame.PROBLEM, cases, str, remarks)


def explain(to: Audience, n: int, judge: str = DEFAULT_JUDGE, draw: bool = True) -> Reply:
    ranges, here = mulgame.ranges_for(n), mulgame.range_index(n)
    first, second = PLAYERS[judge]
    origins = [_origin(to, ranges, at) for at in range(min(here + 2, len(ranges)))]
    origins[here] = to.say("mulgame.here", line=origins[here])
    sections = [
        [_headline(to, n, judge), *_notes(to, n)],
        [
            to.say("mulgame.idea"),
            *(f"• {line}" for line in origins[max(here - 2, 0) :]),
            to.say("mulgame.growth"),
        ],
        [to.say("mulgame.game"), *_perfect_game(to, n, judge)],
    ]
    files = []
    if draw:
        from bot.pictures.mulgame import scale  # Pillow loads only when it is needed

        alt = to.say("mulgame.alt", n=n, low=ranges[here].low, high=ranges[here].high)
        files.append(File("mulgame.png", scale(n), alt))
        sections.append([to.say("mulgame.legend", first=first, second=second)])
    return Reply("\n\n".join(map("\n".join, sections)), files)


def _headline(to: Audience, n: int, judge: str) -> str:
    return to.say("mulgame.answer", n=n, verdict=mulgame.PROBLEM.output([n], judge).strip())


def _notes(to: Audience, n: int) -> list[str]:
    return note_lines(to, [Note("n_is_one")] if n == 1 else [])


def _origin(to: Audience, ranges: list[Range], index: int) -> str:
    this, before = ranges[index], RANGES[index - 1]  # no move leaves 1
    key = "mulgame.base" if index == 0 else "mulgame.winning" if this.first_wins else "mulgame.losing"
    return to.say(key, low=this.low, high=this.high, before_low=before.low, before_high=before.high)


def _perfect_game(to: Audience, n: int, judge: str) -> list[str]:
    return [
        to.say(
            "mulgame.turn" if turn.p * turn.move < n else "mulgame.last_turn",
            player=PLAYERS[judge][turn.player],
            move=play.product(to, turn),
            left=mulgame.remaining(n, turn.p * turn.move),
            n=n,
        )
        for turn in Game(n).played_out().turns()
    ]
