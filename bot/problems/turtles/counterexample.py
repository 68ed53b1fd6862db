"""A case that a program got wrong, and what its moves really do."""

from bot.core.audience import Audience
from bot.features.verdict import side_by_side
from solvers.judging.verdict import Counterexample
from solvers.turtles import PROBLEM, Case
from solvers.turtles.mistakes import Replay, replay


def counterexample(to: Audience, example: Counterexample[Case], room: int) -> list[str]:
    case = example.cases[0]
    told = [] if example.given is None else _replayed(to, case, example.given)
    room -= sum(len(line) + 1 for line in told)
    return [*side_by_side(to, PROBLEM.write([case]), example, room), *told]


def _replayed(to: Audience, case: Case, given: str) -> list[str]:
    moves = [line.strip(" \t") for line in given.split("\n") if line.strip(" \t")]
    fewest = len(case.moves())
    match replay(case, moves):
        case Replay.ILLEGAL:
            names = set(case.start)
            stranger = next(name for name in moves if name not in names)
            return [to.say("turtles.illegal", name=to.quote(stranger))]
        case Replay.MISSES:
            places = enumerate(zip(case.after(moves), case.goal, strict=True), 1)
            place, (got, wanted) = next(p for p in places if p[1][0] != p[1][1])
            got, wanted = to.quote(got), to.quote(wanted)
            return [to.say("turtles.misses", place=place, got=got, wanted=wanted)]
        case _ if len(moves) > fewest:
            return [to.say("turtles.too_many", count=len(moves), fewest=fewest)]
    return []
