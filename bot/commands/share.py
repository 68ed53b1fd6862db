"""The Share button."""

from bot.core.jobs import Job
from bot.features.share import Share, shared
from bot.gateway.routing import Press, Route, Routes


def _share(press: Press, id: Share) -> Job:
    text, uploads = press.posted()
    return Job(shared(press.interaction.user.id, text, uploads, press.buttons()))


ROUTES: Routes = [Route(Share, _share)]
