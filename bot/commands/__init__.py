"""Every command, and every button and form by its action."""

from bot.commands import cases, check, help, mulgame, nexpr, solve, turtles
from bot.gateway.client import Commands
from bot.gateway.routing import Routes

COMMANDS: Commands = [
    nexpr.nexpr,
    mulgame.mulgame,
    turtles.turtles,
    check.check,
    cases.cases,
    help.overview,
    solve.solve,
]
ROUTES: Routes = {**nexpr.ROUTES, **mulgame.ROUTES, **turtles.ROUTES, **check.ROUTES, **solve.ROUTES}
