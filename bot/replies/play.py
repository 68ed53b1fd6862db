"""A game of mulgame against the bot. Every button's id holds the whole game, its own move included."""

from collections.abc import Iterable

from bot.replies.actions import Action
from bot.replies.audience import Audience
from bot.replies.reply import Button, Refusal, Reply
from solvers import mulgame
from solvers.errors import Bounds
from solvers.mulgame import MULTIPLIERS, Game, Turn


def _moves(field: str) -> tuple[int, ...]:
    return tuple(map(Bounds("move", MULTIPLIERS[0], MULTIPLIERS[-1]).read, field))


START = Action("play", (mulgame.N.read,))
MOVE = Action("move", (mulgame.N.read, Bounds("side", 0, 1).read, _moves))


def position(to: Audience, n: int, side: int = 0, moves: tuple[int, ...] = ()) -> Reply:
    """The game after these moves and the bot's answer to them. Side 0 moves first."""
    if Game(n, moves[:-1]).over:
        raise Refusal("stale")
    game = Game(n, moves)
    if not game.over and game.to_move != side:
        game = game.after_best_move()
    lines = [to.say("play.title", n=n)]
    for number, turn in enumerate(game.turns(), 1):
        player = to.say("play.you" if turn.player == side else "play.bot")
        lines.append(f"({number}) " + to.say("play.turn", player=player, move=product(to, turn)))
    if game.over:
        rematch = Button(to.say("button.rematch"), MOVE.id(n, 0, ""))
        return Reply("\n".join([*lines, *_result(to, game, side)]), rows=[[rematch]])
    history = "".join(map(str, game.moves))
    buttons = [Button(f"×{move}", MOVE.id(n, side, f"{history}{move}")) for move in MULTIPLIERS]
    rows = [buttons[:4], buttons[4:]]
    if not game.moves:
        rows.append([Button(to.say("button.swap"), MOVE.id(n, 1, ""))])
    return Reply("\n".join([*lines, to.say("play.your_move", p=game.p)]), rows=rows)


def _result(to: Audience, game: Game, side: int) -> list[str]:
    if game.to_move != side:
        return [to.say("play.won", p=game.p, n=game.n)]
    lost = to.say("play.lost", p=game.p, n=game.n)
    for number, turn in enumerate(game.turns(), 1):
        winning = mulgame.winning_moves(game.n, turn.p)
        if turn.player == side and winning and turn.move not in winning:
            return [
                lost,
                to.say("play.slip", number=number, p=turn.p, move=turn.move, moves=listed(winning)),
            ]
    return [lost, to.say("play.hopeless")]


def product(to: Audience, turn: Turn) -> str:
    return to.code(f"{turn.p} ×{turn.move} = {turn.p * turn.move}")


def listed(moves: Iterable[int]) -> str:
    return ", ".join(f"×{move}" for move in moves)
