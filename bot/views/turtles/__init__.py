"""All that the bot says and draws for turtles."""

from bot.builtin.problem import BuiltIn
from bot.running.jail import Jail
from bot.views.turtles import replies
from solvers.judging.task import Progress, Task
from solvers.turtles import RULES, task
from solvers.turtles.stacks import Stacks


class Turtles(BuiltIn[Stacks]):
    name, site, rules = "turtles", "uva", RULES
    link = "https://onlinejudge.org/external/101/10152.pdf"
    tags = "그리디", "greedy"
    limits = task.TurtlesTask.limits
    example = "1\n3\nAnn\nBo\nCy\nBo\nAnn\nCy\n", "Bo\n\n"
    behaves_like_it = staticmethod(task.behaves_like_it)
    answer_all = staticmethod(replies.answer_all)

    def task(
        self, jail: Jail | None, progress: Progress, source: str = "", names: str = ""
    ) -> Task:
        return task.TurtlesTask()
