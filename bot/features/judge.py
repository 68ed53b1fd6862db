"""From a program and its problem to the verdict, wherever it runs."""

import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from bot.core.recipient import Recipient
from bot.core.reply import Refusal, Reply, note_lines, worded
from bot.features.submission import Submission
from bot.features.verdict import verdict_reply
from bot.library.problem import Problem, Progress
from bot.running import turns
from bot.running.languages import LANGUAGES
from bot.running.languages.language import site_of
from bot.running.lenient import Lenient
from bot.running.program import VERDICT_SECONDS, Executor, Program
from bot.running.sanitizing import defects_on
from solvers.functions.declarations import template
from solvers.judging.task import Attempt, Case, Finding, Result, Run, Task
from solvers.judging.trial import Trial
from solvers.text.programs import reads_input

# Findings for which the terminal, with no sandbox, would get further.
_OF_THE_SANDBOX = ("host_", "sandbox_", "compiler_stopped", "unfit")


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
    program = submission.program(task.function, problem.site)
    remarks = note_lines(to, submission.notes)
    if is_guessed and _lacks_function(task, program) and not task.takes_standard_input:
        return None
    began = turns.clock()
    trial = trial_of(to, task, program, executor, began)
    if is_guessed and not trial.passes_a_case():
        return None
    if _lacks_function(task, program) and not trial.passes_a_case():
        raise _no_function(to, task, program)  # nor does it answer standard input
    if _pypy_may_help(trial, program, executor):
        in_pypy = trial_of(to, task, replace(program, runtime="PyPy"), executor, began)
        result = in_pypy.attempts.on(trial.worst().case).result
        if result is Result.ACCEPTED and in_pypy.worst().result is Result.ACCEPTED:
            trial = in_pypy
        elif result is Result.TIME_LIMIT:
            remarks.append(to.say("judge.slow_in_pypy"))
    verdict = trial.on_all_cases()
    if verdict.result is not Result.ACCEPTED and _lacks_function(task, program):
        remarks.append(to.say("judge.no_function", what=_wanted(task, program)))
    if not to.terminal and any(map(_terminal_would_help, verdict.findings)):
        remarks.append(to.say("judge.terminal", problem=problem.name))
    return verdict_reply(to, problem, verdict, submission.source, remarks)


def progress_for(to: Recipient) -> Progress:
    return lambda step: to.progress(worded(to, step))


def trial_of(
    to: Recipient, task: Task, program: Program, executor: Executor, began: float
) -> Trial:
    """With no language, the executor runs a command of the person's own. `began` is
    when the verdict's minute did, by turns.clock()."""
    may_read = task.takes_standard_input and reads_input(program.source)
    if _lacks_function(task, program) and not may_read:
        raise _no_function(to, task, program)

    def is_right(case: Case, run: Run) -> bool:
        return task.check(case, run.output).result is Result.ACCEPTED

    language = LANGUAGES.get(program.language, LANGUAGES["python"])
    limits = language.allowed(task.limits, task.least_seconds)
    lenient = Lenient(executor, program, limits, began + VERDICT_SECONDS, is_right)
    runner = _Timed(to, task, lenient, began)
    return Trial(task, runner, limits.seconds, runner.look_closer)


@dataclass
class _Timed:
    """A `Runner` that shows its progress, and keeps to the verdict's minute. Preparing
    the problem does not count toward that."""

    to: Recipient
    task: Task
    lenient: Lenient
    began: float
    runs: int = field(default=0, init=False)

    def __call__(self, case: Case) -> Run:
        self._before_a_run()
        return self.lenient(case)

    def many(self, cases: Iterable[Case]) -> Iterator[Run]:
        self._before_a_run()
        for run in self.lenient.many(cases):
            yield run
            self._before_a_run()

    def look_closer(self, case: Case) -> list[Finding]:
        self.to.progress(self.to.say("progress.looking"))
        return defects_on(case, self.lenient)

    def _before_a_run(self) -> None:
        self.runs += 1
        self.to.progress(self.to.say("progress.judging", count=self.runs))
        self.lenient.deadline = (
            self.began + VERDICT_SECONDS + self.task.preparing_seconds
        )


def _pypy_may_help(trial: Trial, program: Program, executor: Executor) -> bool:
    """Whether it is too slow or too deep for CPython, where PyPy is on offer."""
    jail = executor.jail
    if program.language != "python" or not site_of(program.site).has_pypy:
        return False
    if not jail or jail.is_for_bundled_only or not jail.path_of("pypy3"):
        return False
    return bool(trial.task.cases()) and _is_slow_or_deep(trial.worst())


def _is_slow_or_deep(attempt: Attempt) -> bool:
    crash = attempt.run.why.facts.get("text", "") if attempt.run.why else ""
    return attempt.result is Result.TIME_LIMIT or str(crash).startswith(
        "RecursionError"
    )


def _lacks_function(task: Task, program: Program) -> bool:
    return bool(task.function and program.language and not program.function)


def _no_function(to: Recipient, task: Task, program: Program) -> Refusal:
    return Refusal("no_function", what=to.block([_wanted(task, program)]))


def _wanted(task: Task, program: Program) -> str:
    assert task.function
    return template(task.function, program.language)


def _terminal_would_help(finding: Finding) -> bool:
    if finding.code == "no_module":
        return finding.facts["text"] in sys.stdlib_module_names
    return finding.code.startswith(_OF_THE_SANDBOX)
