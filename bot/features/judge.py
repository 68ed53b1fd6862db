"""From a program and its problem to the verdict, wherever it runs."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

from bot.core.audience import Audience
from bot.core.reply import Refusal, Reply, note_lines
from bot.features.evidence import with_evidence
from bot.features.problems import Subject
from bot.features.submission import Submission
from bot.features.verdict import verdict_reply
from bot.features.view import View
from bot.library.cases import prepare
from bot.library.folder import Folder
from bot.library.task import task_of
from bot.library.tools import Tools
from bot.running.jail import Jail
from bot.running.languages import LANGUAGES
from bot.running.lenient import Lenient
from bot.running.program import VERDICT_SECONDS, Host
from solvers.judging.task import Run, Task
from solvers.judging.trial import try_program
from solvers.judging.verdict import Finding, Result, Verdict
from solvers.text.programs import reads_input

PREPARING_SECONDS = 120
# Findings for which the terminal, with no sandbox, would get further.
_OF_THE_SANDBOX = ("host_", "sandbox_", "compiler_stopped")


@dataclass(frozen=True)
class Bench:
    """Where things run."""

    host: Host  # the person's program
    jail: Jail | None  # the library's programs
    cache: Path


def tools_for(to: Audience, folder: Folder, jail: Jail | None, cache: Path) -> Tools:
    if not jail:
        raise Refusal("library_off", what=folder.name)

    def on_build(name: str) -> None:
        to.progress(to.say("progress.building", file=to.quote(name)))

    return Tools(folder, jail, cache, time.monotonic() + PREPARING_SECONDS, on_build)


@contextmanager
def prepared(to: Audience, tools: Tools) -> Iterator[Task]:
    cases = prepare(tools, lambda n: to.progress(to.say("progress.preparing", count=n)))
    if time.monotonic() > tools.deadline:
        raise Refusal(
            "slow_to_prepare", seconds=PREPARING_SECONDS, what=tools.folder.name
        )
    tools.deadline, tools.was_unlucky = time.monotonic() + VERDICT_SECONDS, False
    with cases.entry:
        yield task_of(tools, cases)


def judge(
    to: Audience, subject: Subject, submission: Submission, bench: Bench, site: str = ""
) -> Reply:
    if isinstance(subject, View):
        verdict = verdict_on(
            to, subject.task(submission.source, site), submission, bench.host
        )
    else:
        with prepared(to, tools_for(to, subject, bench.jail, bench.cache)) as task:
            verdict = verdict_on(to, task, submission, bench.host)
    remarks = note_lines(to, submission.notes)
    if not to.terminal and any(map(_terminal_would_help, verdict.findings)):
        remarks.append(to.say("judge.terminal", problem=subject.name))
    return verdict_reply(to, subject, verdict, submission.source, remarks)


def verdict_on(to: Audience, task: Task, submission: Submission, host: Host) -> Verdict:
    """With no language, the host runs a command of its own."""
    runner, runs = lenient_runner(task, submission, host), count(1)
    program = runner.program
    lacks_function = task.function and not program.function and submission.language
    if lacks_function and not reads_input(submission.source):
        raise Refusal("no_function", what=str(task.function))

    def shown(text: str) -> Run:
        to.progress(to.say("progress.judging", count=next(runs)))
        return runner(text)

    verdict = try_program(task, shown)
    findings = list(verdict.findings)
    if lacks_function and verdict.result is not Result.ACCEPTED:
        findings.append(Finding("no_function", what=str(task.function)))
    is_slow_python = (
        verdict.result is Result.TIME_LIMIT and program.language == "python"
    )
    if is_slow_python and not task.function:
        findings.append(Finding("pypy"))
    verdict = with_evidence(to, replace(verdict, findings=findings), runner)
    return replace(verdict, warnings=runner.warnings(bool(task.function)))


def lenient_runner(task: Task, submission: Submission, host: Host) -> Lenient:
    rules = LANGUAGES.get(submission.language, LANGUAGES["python"])
    return Lenient(
        host,
        submission.program(task.function),
        rules.allowed(task.limits, task.least_seconds),
        time.monotonic() + VERDICT_SECONDS,
        lambda text, run: task.check(text, run.output).result is Result.ACCEPTED,
    )


def _terminal_would_help(finding: Finding) -> bool:
    module = str(finding.facts["text"]) if finding.code == "no_module" else ""
    return finding.code.startswith(_OF_THE_SANDBOX) or module in sys.stdlib_module_names
