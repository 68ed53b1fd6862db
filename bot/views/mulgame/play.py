"""A game against the bot. Each button's id holds the whole game, with its own move."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.core.audience import Audience
from bot.core.ids import CustomId, require_one_of
from bot.core.reply import Button, Reply
from solvers import mulgame
from solvers.mulgame import MULTIPLIERS, Game, Turn


@dataclass(frozen=True)
class Start(CustomId):
    action = "play"
    is_shared = True
    n: int

    def __post_init__(self) -> None:
        mulgame.N.require(self.n)

    def reply(self, to: Audience) -> Reply:
        return Move(self.n).reply(to)


@dataclass(frozen=True)
class Move(CustomId):
    action = "move"
    n: int
    side: int = 0  # the person's; 0 moves first
    moves: str = ""  # a digit for each move of either player

    def __post_init__(self) -> None:
        mulgame.N.require(self.n)
        require_one_of(self.side, [0, 1])
        for move in self.moves:
            require_one_of(int(move), MULTIPLIERS)
        if Game(self.n, self._game().moves[:-1]).over:
            raise ValueError("a move after the end")

    def _game(self) -> Game:
        return Game(self.n, tuple(map(int, self.moves)))

    def reply(self, to: Audience) -> Reply:
        """The game after these moves and the bot's answer to them."""
        game, side = self._game(), self.side
        if not game.over and game.to_move != side:
            game = game.after_best_move()
        lines = [to.say("play.title", n=game.n), *_history(to, game, side)]
        if game.over:
            again = [
                Button(to.say("button.rematch"), Move(game.n, side)),
                Button(to.say("button.other_side"), Move(game.n, 1 - side)),
            ]
            return Reply("\n".join(lines + _result(to, game, side)), rows=[again])
        lines.append(to.say("play.your_move", p=game.p))
        return Reply("\n".join(lines), rows=_choices(to, game, side), shareable=False)


def _history(to: Audience, game: Game, side: int) -> list[str]:
    lines = []
    for number, turn in enumerate(game.turns(), 1):
        player = to.say("play.you" if turn.player == side else "play.bot")
        move = to.say("play.turn", player=player, move=product(to, turn))
        lines.append(f"({number}) {move}")
    return lines


def _choices(to: Audience, game: Game, side: int) -> list[list[Button]]:
    so_far = "".join(map(str, game.moves))
    buttons = [Button(f"×{m}", Move(game.n, side, f"{so_far}{m}")) for m in MULTIPLIERS]
    rows = [buttons[:4], buttons[4:]]
    if not game.moves:
        rows.append([Button(to.say("button.swap"), Move(game.n, side=1))])
    return rows


def _result(to: Audience, game: Game, side: int) -> list[str]:
    if game.to_move != side:
        return [to.say("play.won", p=game.p, n=game.n)]
    lost = to.say("play.lost", p=game.p, n=game.n)
    for number, turn in enumerate(game.turns(), 1):
        winning = mulgame.winning_moves(game.n, turn.p)
        if turn.player == side and winning and turn.move not in winning:
            return [
                lost,
                to.say(
                    "play.slip",
                    number=number,
                    p=turn.p,
                    move=turn.move,
                    moves=listed(winning),
                ),
            ]
    return [lost, to.say("play.hopeless")]


def product(to: Audience, turn: Turn) -> str:
    return to.code(f"{turn.p} ×{turn.move} = {turn.p * turn.move}")


def listed(moves: Iterable[int]) -> str:
    return ", ".join(f"×{move}" for move in moves)
