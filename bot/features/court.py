"""What the Discord bot judges with: its problems, and its sandbox."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field

from bot.core.audience import Audience
from bot.core.jobs import Job, Lane
from bot.core.reply import Reply
from bot.features.problems import Problems
from bot.running.sandbox import Sandbox


@dataclass(frozen=True)
class Court:
    problems: Problems
    sandbox: Sandbox
    _opened: threading.Event = field(default_factory=threading.Event)

    def open(self) -> None:
        """Starts the self-test and the listing of the library, once."""
        if not self._opened.is_set():
            self._opened.set()
            for work in self.sandbox.set_up, self.problems.library.make_the_list:
                threading.Thread(target=work, daemon=True).start()

    def in_turn(
        self,
        to: Audience,
        language: str,
        work: Callable[[Audience], Reply],
        private: bool = True,
    ) -> Reply | Job:
        """Only what will run a program has to wait in line with the programs."""
        if self.sandbox.ready.is_set() and language not in self.sandbox.languages:
            return work(to)

        def when_ready(to: Audience) -> Reply:
            self.sandbox.ready.wait()
            try:
                return work(to)
            finally:
                self.sandbox.tidy()

        return Job(when_ready, Lane.PROGRAMS, private=private)
