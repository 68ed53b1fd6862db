"""The person's own input: its right answer, and what their program makes of it."""

import re

from bot.core.recipient import Recipient
from bot.core.reply import (
    OUTPUT_FILE,
    Refusal,
    Reply,
    fills_the_box,
    note_lines,
)
from bot.features.counterexample import Excerpts, spaced
from bot.features.judge import progress_for, trial_of
from bot.features.submission import Submission
from bot.features.valid_input import refusal_of
from bot.features.verdict import titled, verdict_reply
from bot.library.problem import Problem
from bot.running import turns
from bot.running.jail import Jail
from bot.running.program import Executor
from solvers.functions.declarations import ANY, own_signature
from solvers.functions.typed import typed_arguments, typed_values
from solvers.functions.values import require_count
from solvers.judging.task import Case, Limits, Result, Task, Verdict
from solvers.text.errors import InputError, Note
from solvers.text.programs import code_of, made_plain, reads_input
from solvers.text.texts import Capacity, Source, Text, as_typed

_PAST_THE_STATEMENT = ("n_is_one", "tall", "long_name")  # a built-in reader's notes
_TRACEBACK = re.compile(r"(?m)^(?:Traceback \(|Exception in thread |\S*program\.\w+:)")


class _AnyOutput(Task):
    """For /run, which has no problem, and so no right answer.

    A program that defines `solution`, and reads no input, has that called."""

    limits = Limits(seconds=5, megabytes=2**16)  # so only the host's cap on memory

    def __init__(self, submission: Submission, given: Source) -> None:
        source, language = made_plain(submission.source), submission.language
        if given.strip() and not reads_input(code_of(source, language)):
            self.function = own_signature(source, language)

    def cases(self) -> list[Case]:
        return []

    def case_for(self, text: str) -> Case:
        return Case(text)

    def own_case(self, given: Source, capacity: Capacity) -> tuple[Case, list[Note]]:
        text, notes = as_typed(given, capacity)
        if function := self.function:
            if any(each.type == ANY for each in function.parameters):
                text = typed_values(text, function.names)
                require_count(function, text.count("\n"))
            else:
                text = typed_arguments(function, text)
        return self.case_for(text), notes

    def check(self, case: Case, output: Text) -> Verdict:
        """Printing nothing counts as wrong, so that a leniency is tried."""
        return Verdict(Result.ACCEPTED if output else Result.WRONG_ANSWER)


def answer_reply(
    to: Recipient, problem: Problem, given: Source, jail: Jail | None
) -> Reply:
    case, notes = own_case(to, problem, problem.task(jail, progress_for(to)), given)
    head = titled(to, "answer.head", problem)
    remarks = note_lines(to, notes)
    if problem.is_special:
        remarks.append(to.say("answer.special"))
    shown = Excerpts(to)
    shown.add_input(to.say("verdict.input"), case.input, problem.signature, 400)
    room = to.room(head, *shown.lines, *remarks) - 100
    answer = spaced(case.answer) if problem.signature else case.answer
    shown.add(to.say("answer.output"), answer, OUTPUT_FILE, room, most=20)
    lines = [head, *shown.lines, *shown.attached(), *remarks]
    return Reply("\n".join(lines), shown.files)


def run_reply(
    to: Recipient,
    problem: Problem | None,
    submission: Submission,
    given: Source,
    executor: Executor,
) -> Reply:
    task: Task = _AnyOutput(submission, given)
    if problem:
        task = problem.task(executor.jail, progress_for(to), submission.source)
    case, notes = own_case(to, problem, task, given)
    if past := [note for note in notes if note.code in _PAST_THE_STATEMENT]:
        raise Refusal("past_the_statement", what=note_lines(to, past)[0])
    if task.function and str(case.answer).count("\n") > 1:
        raise Refusal("one_case", what=str(task.function))
    program = submission.program(task.function, problem.site if problem else "")
    verdict = trial_of(to, task, program, executor, turns.clock()).on_one_case(case)
    key = f"verdict.{verdict.result}"
    if problem and verdict.result is Result.ACCEPTED:
        key = "run.right"
    elif not problem and verdict.result in (Result.ACCEPTED, Result.WRONG_ANSWER):
        key = "run.head"
    head = titled(to, key, problem)
    if verdict.result is not Result.COMPILE_ERROR:
        cost = {"seconds": verdict.seconds, "megabytes": max(verdict.megabytes, 1)}
        head += "\n" + to.say("run.cost" if verdict.megabytes else "run.time", **cost)
    remarks = note_lines(to, [*submission.notes, *notes])[:3]
    # A traceback quotes more of the source than Share may post, and is told above.
    errors = _TRACEBACK.split(verdict.errors)[0].rstrip().split("\n")[-5:]
    if not problem and any(errors):
        errors = to.fitting([row[-90:] for row in errors], 500)
        remarks.insert(0, f"{to.say('run.errors')}\n{to.block(errors)}")
    return verdict_reply(to, problem, verdict, submission.source, remarks, head)


def own_case(
    to: Recipient, problem: Problem | None, task: Task, given: Source
) -> tuple[Case, list[Note]]:
    if fills_the_box(given):
        raise Refusal("cut_input")
    try:
        return task.own_case(given, to.capacity)
    except (InputError, Refusal) as error:
        if problem and (isinstance(error, InputError) or error.code == "invalid_input"):
            raise refusal_of(to, problem, error) from None
        raise
