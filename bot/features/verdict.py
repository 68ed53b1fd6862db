"""A verdict in words, or as JSON. `check` and `judge` both end here."""

import json
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, islice, takewhile
from typing import Any

from bot.core.audience import Audience, odd_spaces_shown
from bot.core.errors import worded
from bot.core.reply import Outcome, Reply
from bot.features.view import View
from solvers.judging.verdict import Counterexample, Result, Verdict
from solvers.text.decoding import each_line

_OUTCOMES = {Result.ACCEPTED: Outcome.ANSWERED, Result.UNFINISHED: Outcome.UNFINISHED}
_NOT_ABOUT_A_CASE = {"no_module", "python2"}  # any case would have ended so
_ROUNDING = "floor_division"  # a remark, not a fault


def verdict_reply(
    to: Audience,
    view: View[Any],
    verdict: Verdict,
    remarks: Sequence[str] = (),
    headline: str | None = None,
) -> Reply:
    outcome = _OUTCOMES.get(verdict.result, Outcome.NOT_ACCEPTED)
    if to.json:
        return Reply(_as_json(view, verdict), outcome=outcome)
    head = [headline or _headline(to, view.title(to), verdict)]
    head += [worded(to, f) for f in verdict.findings]
    causes = _causes(to, verdict)
    # The remarks on reading matter least, so they give way first.
    remarks = list(remarks)
    while remarks and to.room(*head, *causes, *remarks) < 500:
        remarks.pop()
    shown = []
    example = verdict.counterexample
    if example and not _NOT_ABOUT_A_CASE & {f.code for f in verdict.findings}:
        room = min(to.room(*head, *causes, *remarks), 1200)
        if example.given == example.expected:  # it went wrong after that
            example = replace(example, given=None)
        if verdict.result is Result.PRESENTATION_ERROR:
            example = _with_blank_lines_shown(example)
        if view.counterexample and _is_brief(example):
            shown = view.counterexample(to, example)
        else:
            shown = _side_by_side(to, example, room)
    return Reply("\n".join([*head, *shown, *causes, *remarks]), outcome=outcome)


def _headline(to: Audience, problem: str, verdict: Verdict) -> str:
    facts = {"problem": problem, "count": verdict.total, "wrong": verdict.wrong}
    if verdict.result is Result.WRONG_ANSWER and verdict.wrong:
        return to.say("verdict.counted", **facts)
    return to.say(f"verdict.{verdict.result}", **facts)


def _causes(to: Audience, verdict: Verdict) -> list[str]:
    causes = [
        to.say(f"cause.{cause}") for cause in sorted(verdict.causes - {_ROUNDING})
    ]
    if len(causes) == 1:
        lines = [to.say("verdict.cause", cause=causes[0])]
    else:
        lines = [to.say("verdict.causes")] * bool(causes) + [f"• {c}" for c in causes]
    return lines + (
        [to.say("cause.floor_division")] if _ROUNDING in verdict.causes else []
    )


def _with_blank_lines_shown(example: Counterexample) -> Counterexample:
    def shown(text: str) -> str:
        return "".join(f"{line or '⏎'}\n" for line in each_line(text))

    return replace(
        example, expected=shown(example.expected), given=shown(example.given or "")
    )


def _is_brief(example: Counterexample) -> bool:
    return example.input.count("\n") == 1 and "\n" not in (example.given or "").strip(
        "\n"
    )


def _side_by_side(to: Audience, example: Counterexample, room: int) -> list[str]:
    """The input, the right output and the person's, each in a block."""
    why = [worded(to, example.why)] if example.why else []
    each = (room - 100 - len("".join(why))) // 3
    # A long output is shown from where it goes wrong.
    pairs = zip(
        each_line(example.expected), each_line(example.given or ""), strict=False
    )
    agreeing = [len(ours) + 10 for ours, _ in takewhile(lambda p: p[0] == p[1], pairs)]
    skipped = len(agreeing) if sum(agreeing) > 100 else 0

    def block(label: str, text: str, skipped: int = 0) -> str:
        last = max(
            (at for at, line in enumerate(each_line(text), 1) if line), default=0
        )
        if not last:
            return f"{label} {to.say('verdict.nothing')}"
        above = [to.say("verdict.skipped", count=skipped)] if skipped else []
        lines = chain(
            above, map(odd_spaces_shown, islice(each_line(text), skipped, last))
        )
        count = len(above) + max(last - skipped, 0)
        return f"{label}\n{to.excerpt(lines, count, each, most=12)[0]}"

    place = example.place
    label = (
        to.say("verdict.input_case", case=place) if place else to.say("verdict.input")
    )
    blocks = [
        block(label, example.input),
        block(to.say("verdict.expected"), example.expected, skipped),
    ]
    if example.given is not None:
        blocks.append(block(to.say("verdict.given"), example.given, skipped))
    return blocks + why


def _as_json(view: View[Any], verdict: Verdict) -> str:
    example = verdict.counterexample
    report = {
        "problem": view.name,
        "verdict": verdict.result.value,
        "causes": sorted(verdict.causes),
        "counterexample": example
        and {
            "input": example.input,
            "expected": example.expected,
            "given": example.given[:10_000] if example.given else None,
        },
    }
    return json.dumps(report)
