"""Every command, and every button and form by its custom id."""

from bot.commands import (
    cases,
    check,
    help,
    judge,
    mulgame,
    nexpr,
    share,
    solve,
    turtles,
)
from bot.gateway.client import Commands
from bot.gateway.routing import Routes

_ALL: list[tuple[Commands, Routes]] = [
    ([nexpr.nexpr], nexpr.ROUTES),
    ([mulgame.mulgame], mulgame.ROUTES),
    ([turtles.turtles], turtles.ROUTES),
    ([check.check], check.ROUTES),
    ([cases.cases], []),
    ([judge.judge, judge.judge_message], judge.ROUTES),
    ([help.overview], []),
    ([solve.solve], solve.ROUTES),
    ([], share.ROUTES),
]

COMMANDS: Commands = [command for commands, _ in _ALL for command in commands]
ROUTES: Routes = [route for _, routes in _ALL for route in routes]
