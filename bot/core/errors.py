"""Errors and notes in words."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from bot.core.audience import Audience
from bot.core.reply import Outcome, Refusal, Reply
from solvers.text.errors import Fact, InputError, Note

_OUR_WORDS = {"what", "reason"}  # every other string among the facts is the user's


def worded(to: Audience, key: str, facts: Mapping[str, Fact]) -> str:
    safe = {
        k: to.quote(v) if isinstance(v, str) and k not in _OUR_WORDS else v
        for k, v in facts.items()
    }
    return to.say(key, **safe)


def error_reply(to: Audience, error: InputError | Refusal, *above: str) -> Reply:
    if isinstance(error, Refusal):
        outcome = Outcome.REFUSED
        text = worded(to, f"refusal.{error.code}", error.facts)
    else:
        outcome = Outcome.BAD_INPUT
        text = worded(to, f"error.{error.code}", error.facts)
        if error.line is not None:
            text = to.say("error.line", line=error.line, text=text)
    return Reply("\n".join([*above, text]), private=True, outcome=outcome)


def apology(to: Audience) -> Reply:
    return Reply(to.say("refusal.apology"), private=True, outcome=Outcome.FAILED)


def note_lines(to: Audience, notes: Iterable[Note]) -> list[str]:
    return [
        to.say(
            "note.whole" if note.line is None else "note.line",
            line=note.line,
            text=worded(to, f"note.{note.code}", note.facts),
        )
        for note in notes
    ]


def without_files(to: Audience, reply: Reply) -> Reply:
    """For when Discord refuses them. The buttons that would read them go too."""
    rows = [[item for item in row if not item.id.reads_a_file] for row in reply.rows]
    text = to.ending_with(reply.text, to.say("refusal.files"))
    return replace(reply, text=text, files=[], rows=[row for row in rows if row])
