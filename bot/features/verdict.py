"""A verdict in words, or as JSON. `check` and `judge` both end here."""

import json
from collections.abc import Sequence
from dataclasses import replace

from bot.core.audience import Audience
from bot.core.reply import Outcome, Reply, worded
from bot.features.counterexample import as_files, attached, side_by_side
from bot.features.evidence import finding_lines
from bot.features.problems import Subject, title_of
from bot.features.view import View
from bot.running.sanitizing import Defect
from solvers.judging.verdict import Counterexample, Result, Verdict

_OUTCOMES = {Result.ACCEPTED: Outcome.ANSWERED, Result.UNFINISHED: Outcome.UNFINISHED}
# Any input would have ended so.
_NOT_ABOUT_A_CASE = {"no_module", "python2", "no_time_left", "compiler_stopped"}
_ROUNDING = "floor_division"  # a remark, not a fault
_LINK_ROOM = 130  # for the link to the message that was judged


def verdict_reply(
    to: Audience,
    subject: Subject,
    verdict: Verdict,
    source: str = "",
    remarks: Sequence[str] = (),
    headline: str | None = None,
) -> Reply:
    outcome = _OUTCOMES.get(verdict.result, Outcome.NOT_ACCEPTED)
    if to.json:
        return Reply(_as_json(subject, verdict), outcome=outcome)
    # A defect speaks of "this input", so it follows that.
    after = [found for found in verdict.findings if isinstance(found, Defect)]
    before = [found for found in verdict.findings if found not in after]
    causes = verdict.causes
    if "blank_lines" in causes and any("blank" in found.code for found in before):
        causes -= {"blank_lines"}  # the finding has said it, with its line
    head = [headline or _headline(to, subject, verdict)]
    head += [to.say(f"warning.{warning}") for warning in verdict.warnings]
    head += finding_lines(to, before, source, explained=not after)
    foot = finding_lines(to, after, source)
    foot += [worded(to, verdict.fact)] if verdict.fact else []
    foot += [*_causes(to, causes), *remarks]
    while foot and to.room(*head, *foot) < 500 + _LINK_ROOM:
        foot.pop()  # the last lines matter least
    shown, cut = list[str](), dict[str, str]()
    example = verdict.counterexample
    if example and not _NOT_ABOUT_A_CASE & {found.code for found in before}:
        if example.given == example.expected:  # it went wrong after that
            example = replace(example, given=None)
        if isinstance(subject, View) and subject.counterexample and _is_brief(example):
            shown = subject.counterexample(to, example)
            shown[1:1] = [to.say("verdict.no_output")] * (example.given == "")
        else:
            room = min(to.room(*head, *foot) - _LINK_ROOM, 1200)
            is_special = not isinstance(subject, View) and subject.is_special
            shown, cut = side_by_side(to, example, verdict.result, room, is_special)
    is_their_own = isinstance(subject, View) and not source  # as in /check
    files = [] if is_their_own else as_files(cut)
    text = "\n".join([*head, *shown, *attached(to, files), *foot])
    return Reply(text, files, outcome=outcome)


def _headline(to: Audience, subject: Subject, verdict: Verdict) -> str:
    head = f"{to.say(f'verdict.{verdict.result}')} · {title_of(to, subject)}"
    if verdict.result is Result.WRONG_ANSWER and verdict.wrong:
        return to.say(
            "verdict.counted", head=head, count=verdict.total, wrong=verdict.wrong
        )
    if verdict.result is Result.ACCEPTED and isinstance(subject, View):
        return to.say("verdict.passed", head=head, count=verdict.total)
    if verdict.result is Result.PRESENTATION_ERROR and not verdict.findings:
        return f"{head}\n{to.say('verdict.spacing')}"
    return head


def _causes(to: Audience, ids: frozenset[str]) -> list[str]:
    causes = [to.say(f"cause.{cause}") for cause in sorted(ids - {_ROUNDING})]
    if len(causes) == 1:
        lines = [to.say("verdict.cause", cause=causes[0])]
    else:
        lines = [to.say("verdict.causes")] * bool(causes) + [f"• {c}" for c in causes]
    return lines + [to.say("cause.floor_division")] * (_ROUNDING in ids)


def _is_brief(example: Counterexample) -> bool:
    return example.input.count("\n") == 1 and "\n" not in (example.given or "").strip(
        "\n"
    )


def _as_json(subject: Subject, verdict: Verdict) -> str:
    example = verdict.counterexample
    report = {
        "problem": subject.name,
        "verdict": verdict.result.value,
        "causes": sorted(verdict.causes),
        "warnings": list(verdict.warnings),
        "counterexample": example
        and {
            "input": example.input,
            "expected": example.expected,
            "given": example.given[:10_000] if example.given else None,
        },
    }
    return json.dumps(report)
