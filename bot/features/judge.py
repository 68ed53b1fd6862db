"""From a program and its problem to the verdict, wherever it runs."""

import sys
import time
from itertools import count

from bot.core.recipient import Recipient
from bot.core.reply import Refusal, Reply, note_lines, worded
from bot.features.submission import Submission
from bot.features.verdict import verdict_reply
from bot.library.problem import Problem, Progress
from bot.running.languages import LANGUAGES
from bot.running.lenient import Lenient
from bot.running.program import VERDICT_SECONDS, Executor
from bot.running.sanitizing import defects_on
from solvers.judging.task import Case, Run, Task
from solvers.judging.trial import Trial
from solvers.judging.verdict import Finding, Result
from solvers.text.programs import reads_input

# Findings for which the terminal, with no sandbox, would get further.
_OF_THE_SANDBOX = ("host_", "sandbox_", "compiler_stopped")


def progress_for(to: Recipient) -> Progress:
    return lambda step: to.progress(worded(to, step))


def judge(
    to: Recipient,
    problem: Problem,
    submission: Submission,
    executor: Executor,
    names: str = "",
    is_guessed: bool = False,
) -> Reply | None:
    """None if the problem `is_guessed`, and the program passes none of its cases."""
    task = problem.task(executor.jail, progress_for(to), submission.source, names)
    task.cases()  # preparing does not count toward the verdict's minute
    trial = trial_of(to, task, submission, executor, problem.site)
    if is_guessed and not trial.passes_a_case():
        return None
    verdict = trial.on_all_cases()
    remarks = note_lines(to, submission.notes)
    if verdict.result is not Result.ACCEPTED and _lacks_function(task, submission):
        remarks.append(to.say("finding.no_function", what=task.function))
    if verdict.result is Result.TIME_LIMIT and submission.language == "python":
        remarks.append(to.say("finding.pypy"))
    if not to.terminal and any(map(_terminal_would_help, verdict.findings)):
        remarks.append(to.say("judge.terminal", problem=problem.name))
    return verdict_reply(to, problem, verdict, submission.source, remarks)


def trial_of(
    to: Recipient, task: Task, submission: Submission, executor: Executor, site: str
) -> Trial:
    """With no language, the executor runs a command of the person's own."""
    if _lacks_function(task, submission) and not reads_input(submission.source):
        raise Refusal("no_function", what=str(task.function))

    def is_right(case: Case, run: Run) -> bool:
        return task.check(case, run.output).result is Result.ACCEPTED

    language = LANGUAGES.get(submission.language, LANGUAGES["python"])
    runner = Lenient(
        executor,
        submission.program(task.function, site),
        language.allowed(task.limits, task.least_seconds),
        time.monotonic() + VERDICT_SECONDS,
        is_right,
    )
    runs = count(1)

    def run(case: Case) -> Run:
        to.progress(to.say("progress.judging", count=next(runs)))
        return runner(case)

    def look_closer(case: Case) -> list[Finding]:
        to.progress(to.say("progress.looking"))
        return defects_on(case, runner)

    return Trial(task, run, look_closer)


def _lacks_function(task: Task, submission: Submission) -> bool:
    if not (task.function and submission.language):
        return False
    return not submission.program(task.function).function


def _terminal_would_help(finding: Finding) -> bool:
    if finding.code == "no_module":
        return finding.facts["text"] in sys.stdlib_module_names
    return finding.code.startswith(_OF_THE_SANDBOX)
