"""All that the bot says and draws for mulgame."""

from bot.builtin.problem import BuiltIn
from bot.running.jail import Jail
from bot.views.mulgame import replies
from solvers.builtin.rules import Rules
from solvers.judging.task import Progress, Task
from solvers.mulgame import RULES, at, task
from solvers.mulgame.game import DEFAULT_SITE
from solvers.mulgame.grading import site_of


class Mulgame(BuiltIn[int]):
    name, site, rules = "mulgame", "boj", RULES
    link = "https://www.acmicpc.net/problem/4370"
    tags = "게임 이론", "game theory"
    limits = task.MulgameTask.limits
    example = "162\n17\n", "Baekjoon wins.\nDonghyuk wins.\n"
    is_sure_sign = staticmethod(task.is_sure_sign)
    behaves_like_it = staticmethod(task.behaves_like_it)
    answer_all = staticmethod(replies.answer_all)
    explained = staticmethod(replies.counterexample)

    def task(
        self, jail: Jail | None, progress: Progress, source: str = "", names: str = ""
    ) -> Task:
        return task.MulgameTask(site_of(source, names or DEFAULT_SITE))

    def rules_at(self, site: str) -> Rules[int]:
        return at(site or DEFAULT_SITE)
