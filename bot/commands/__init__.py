"""The handler of every command, button and form."""

from bot.commands import builtin, judge
from bot.gateway.dispatch import Router

router = Router()
for part in builtin.router, judge.router:
    router.commands += part.commands
    router.actions |= part.actions
