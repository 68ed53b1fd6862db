"""Every command, and every button and form by its custom id."""

from bot.commands import general, judge, mulgame, nexpr, turtles
from bot.gateway.client import Commands
from bot.gateway.routing import Routes

COMMANDS: Commands = [
    nexpr.nexpr,
    mulgame.mulgame,
    turtles.turtles,
    *general.COMMANDS,
    *judge.COMMANDS,
]
ROUTES: Routes = [
    *nexpr.ROUTES,
    *mulgame.ROUTES,
    *turtles.ROUTES,
    *general.ROUTES,
    *judge.ROUTES,
]
