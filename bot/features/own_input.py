"""The person's own input: its right answer, and what their program makes of it."""

import re
import time
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from bot.core.audience import Audience
from bot.core.reply import (
    INPUT_FILE,
    MOST_ROWS,
    OUTPUT_FILE,
    File,
    Outcome,
    Refusal,
    Reply,
    fills_the_box,
    listing,
    note_lines,
    worded,
)
from bot.features.counterexample import YOURS_FILE, as_files, attached, block
from bot.features.evidence import defects, finding_lines
from bot.features.judge import Bench, lenient_runner, tools_for
from bot.features.problems import Subject, title_of
from bot.features.submission import Submission
from bot.features.view import View
from bot.library.tools import Tools, failed
from bot.running.lenient import Lenient
from bot.running.program import VERDICT_SECONDS
from solvers.judging.task import Limits, Run, Task
from solvers.judging.verdict import Finding, Result
from solvers.text.decoding import Source, decode, each_line, utf8
from solvers.text.errors import InputError, Note

_RUN_LIMITS = Limits(seconds=5, megabytes=2**16)  # so only the host's cap on memory

_PAST_THE_STATEMENT = ("n_is_one", "tall", "long_name")  # the reader's notes
_FENCED = re.compile(r"(?s)^(`{1,4}+|'''|₩₩₩)(?:[a-z+]*+ *+\n)?(.*)\1")
_INVISIBLE = str.maketrans({"\xa0": " ", "\u3000": " ", "\u200b": "", "\x1a": ""})
_END_SPACES = re.compile(r"(?m)(?<![ \t])[ \t]++$")
_START_SPACES = re.compile(r"(?m)^\s++")


def as_typed(to: Audience, given: Source) -> tuple[str, Sequence[Note]]:
    """Without a fence, spaces at the ends of lines, or blank lines at its own ends."""
    if fills_the_box(given):
        raise Refusal("cut_input")
    text, notes = decode(given, to.capacity)
    text = text.translate(_INVISIBLE)
    if fenced := _FENCED.fullmatch(text.strip()):
        text = fenced[2]
    text = _END_SPACES.sub("", text).strip("\n")
    return text and f"{text}\n", notes


def answered(to: Audience, tools: Tools, given: Source) -> tuple[str, str, list[str]]:
    """The input as the validator takes it, its right output, and remarks."""
    text, notes = as_typed(to, given)
    folder, remarks = tools.folder, note_lines(to, notes)
    if not text and not folder.has_no_input:
        raise InputError("empty")
    why = tools.validate(text)
    # Leading spaces and blank lines may be data, so they go only if it objects.
    if why and why.code == "invalid" and (bare := _START_SPACES.sub("", text)) != text:
        text, why = bare, tools.validate(bare)
    if why and why.code == "invalid":
        raise Refusal("invalid_input", problem=folder.label, text=why.facts["text"])
    if why or not (folder.only("validator") or folder.has_no_input):
        remarks.append(worded(to, Finding("unchecked")))
    references = folder.programs("correct")
    name = next(filter(tools.builds, references), references[0])
    if (run := tools.run(name, text)).fault:
        raise Refusal("no_answer", what=worded(to, failed(name, run)))
    return text, run.output, remarks + [to.say("answer.special")] * folder.is_special


def answer_reply(to: Audience, tools: Tools, given: Source) -> Reply:
    text, output, remarks = answered(to, tools, given)
    head = [to.say("answer.head", problem=title_of(to, tools.folder))]
    shown, cut = block(to, to.say("verdict.input"), text, INPUT_FILE, 400)
    rows = list(islice(each_line(output), MOST_ROWS))
    head += [*shown, to.say("answer.output" if output.strip() else "answer.empty")]
    reply = listing(to, "\n".join(head), rows, output, remarks)
    files = as_files({OUTPUT_FILE: output} if reply.files else {}) + as_files(cut)
    return replace(reply, files=files)


def run_reply(
    to: Audience, submission: Submission, given: Source, bench: Bench
) -> Reply:
    """With no problem, there is no right answer to set beside it."""
    text, notes = as_typed(to, given)
    deadline = time.monotonic() + VERDICT_SECONDS
    runner = Lenient(bench.host, submission.program(), _RUN_LIMITS, deadline)
    run = runner(text)
    head = to.say(
        f"verdict.{run.fault}"
        if run.fault and run.fault is not Result.WRONG_ANSWER
        else "run.head"
    )
    remarks = note_lines(to, [*submission.notes, *notes])
    return _shown(to, head, text, run, runner, run.fault, None, remarks)


def my_input_reply(
    to: Audience, subject: Subject, submission: Submission, given: Source, bench: Bench
) -> Reply:
    if isinstance(subject, View):
        if fills_the_box(given):
            raise Refusal("cut_input")
        task = subject.task(submission.source, "")
        parsed = subject.problem.read(given, to.capacity)
        if past := [note for note in parsed.notes if note.code in _PAST_THE_STATEMENT]:
            raise Refusal("past_the_statement", what=note_lines(to, past)[0])
        if task.function and len(parsed.cases) > 1:
            raise Refusal("one_case", what=str(task.function))
        text = subject.problem.write(parsed.cases)
        remarks = note_lines(to, parsed.notes)
    else:
        tools = tools_for(to, subject, bench.jail, bench.cache)
        text, answer, remarks = answered(to, tools, given)
        task = Task(
            [], lambda _: answer, lambda i, o: tools.check(i, answer, o), subject.limits
        )
    room = max(task.limits.output, 2 * len(utf8(task.answer(text))))
    task = replace(task, limits=replace(task.limits, output=room))
    runner = lenient_runner(task, submission, bench.host)
    attempt = task.attempt(runner, text)
    example = attempt.verdict.counterexample
    key = (
        "run.right"
        if attempt.result is Result.ACCEPTED
        else f"verdict.{attempt.result}"
    )
    head = f"{to.say(key)} · {title_of(to, subject)}"
    right = example.expected if example else task.answer(text)
    remarks += (
        [] if attempt.run.fault else finding_lines(to, attempt.verdict.findings, "")
    )
    return _shown(to, head, text, attempt.run, runner, attempt.result, right, remarks)


def _shown(
    to: Audience,
    head: str,
    text: str,
    run: Run,
    runner: Lenient,
    result: Result | None,
    right: str | None,
    remarks: Sequence[str],
) -> Reply:
    is_faulty = result in (Result.WRONG_ANSWER, Result.RUNTIME_ERROR)
    found = defects(to, text, runner) if is_faulty else []
    findings = [*filter(None, [run.why]), *found]
    lines = [head, *finding_lines(to, findings, runner.program.source, not found)]
    remarks = [
        *(
            to.say(f"warning.{w}")
            for w in runner.warnings(right is None or bool(runner.program.function))
        ),
        *remarks,
    ][:3]
    if result is Result.COMPILE_ERROR:
        return Reply("\n".join(lines), outcome=Outcome.NOT_ACCEPTED)
    lines.insert(
        1,
        to.say(
            "run.cost" if run.megabytes else "run.time",
            seconds=run.seconds,
            megabytes=run.megabytes,
        ),
    )
    parts = [
        ("verdict.input", text, INPUT_FILE),
        ("verdict.given", run.output, YOURS_FILE),
    ]
    parts += [] if right is None else [("verdict.expected", right, OUTPUT_FILE)]
    # A traceback quotes more of the source than Share may post, and is told above.
    errors = _before_a_traceback(run.errors).rstrip().split("\n")[-5:]
    if right is None and any(errors):
        parts.append(
            ("run.errors", "\n".join(row[-90:] for row in errors), "errors.txt")
        )
    room, files = (to.room(*lines, *remarks) - 350) // len(parts), list[File]()
    for label, content, name in parts:
        shown, more = block(to, to.say(label), content, name, room)
        lines, files = lines + shown, files + as_files(more)
    return Reply("\n".join([*lines, *attached(to, files), *remarks]), files)


def _before_a_traceback(errors: str) -> str:
    return re.split(
        r"(?m)^(?:Traceback \(|Exception in thread |\S*program\.\w+:)",
        errors,
        maxsplit=1,
    )[0]
