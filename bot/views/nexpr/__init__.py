"""All that the bot says and draws for nexpr."""

from bot.builtin.problem import BuiltIn
from bot.running.jail import Jail
from bot.views.nexpr import replies
from solvers.judging.task import Limits, Progress, Task
from solvers.nexpr import RULES, task
from solvers.nexpr.parsing import Pair


class Nexpr(BuiltIn[Pair]):
    name, site, rules = "nexpr", "programmers", RULES
    link = "https://school.programmers.co.kr/learn/courses/30/lessons/42895"
    level, tags = 3, ("동적계획법", "dynamic programming")
    limits = Limits(task.NexprTask.least_seconds, task.NexprTask.limits.megabytes)
    example = "5 12\n", "4\n"
    is_sure_sign = staticmethod(task.is_sure_sign)
    behaves_like_it = staticmethod(task.behaves_like_it)
    answer_all = staticmethod(replies.answer_all)
    other_question = staticmethod(replies.posted_expression)
    explained = staticmethod(replies.counterexample)

    def task(
        self, jail: Jail | None, progress: Progress, source: str = "", names: str = ""
    ) -> Task:
        return task.NexprTask()
