"""The Discord bot: this project's commands on the general gateway."""

from pathlib import Path

from bot.commands import router
from bot.config import Settings
from bot.features.judge_message import Services
from bot.features.problems import Problems
from bot.gateway import lifecycle
from bot.gateway.dispatch import Dispatcher
from bot.library.catalogue import Library
from bot.running.sandbox import Sandbox
from bot.views import BUILT_INS


def run(settings: Settings) -> None:
    library = Library(settings.library, settings.cache, in_background=True)
    private = [Path(".env").absolute(), settings.cache, *library.roots]
    sandbox = Sandbox(settings.run_programs, settings.program_megabytes, private)
    services = Services(Problems(BUILT_INS, library, settings.cache), sandbox)
    lifecycle.run(settings, Dispatcher(router, services))
