"""Many lines in one message: all if they fit, else a few and the whole as a file."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from bot.core.audience import Audience
from bot.core.reply import OUTPUT_FILE, File, Reply
from solvers.judging.grading import Case
from solvers.problem import Problem

_PREVIEW = 20
MOST_ROWS = 100  # more than any message holds


def listing(
    to: Audience, head: str, rows: Sequence[str], output: str, remarks: Sequence[str]
) -> Reply:
    fits_the_screen = len(rows) + len(["```", "```"]) <= to.room_in_lines(
        head, *remarks
    )
    if fits_the_screen and len(to.fitting(rows, to.room(head, *remarks))) == len(rows):
        return Reply(
            "\n".join([head, *([to.block(rows)] if any(rows) else []), *remarks])
        )
    remarks = [to.say("solve.overflow"), *remarks]
    shown = to.fitting(rows[:_PREVIEW], to.room(head, *remarks))
    text = "\n".join([head, *([to.block(shown)] if any(shown) else []), *remarks])
    return Reply(text, [File.of(OUTPUT_FILE, output)])


def table(
    to: Audience,
    problem: Problem[Case],
    cases: Sequence[Case],
    question: Callable[[Case], str],
    remarks: Sequence[str],
) -> Reply:
    """A row for each case of a problem whose answers are one line."""
    output = problem.output(cases)
    questions = [question(case) for case in cases[:MOST_ROWS]]
    width = max(map(len, questions))
    answers = output.split("\n", MOST_ROWS)
    rows = [
        f"{asked:>{width}} → {answer}"
        for asked, answer in zip(questions, answers, strict=False)
    ]
    title = to.say(f"{problem.name}.title")
    head = to.say("solve.table", problem=title, count=len(cases))
    return listing(to, head, rows, output, remarks)


def titled(to: Audience, problem: str, reply: Reply, remarks: Sequence[str]) -> Reply:
    """For an answer to somebody who did not say which problem they meant."""
    head = f"{to.say(f'{problem}.title')} · {reply.text}"
    return replace(reply, text="\n".join([head, *remarks]))
