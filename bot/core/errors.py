"""Errors and notes in words."""

from collections.abc import Iterable
from dataclasses import replace

from bot.core.audience import Audience
from bot.core.reply import Outcome, Refusal, Reply
from bot.core.strings import strings
from solvers.text.errors import Coded, InputError, Note

_OUR_WORDS = {"what", "reason"}  # every other string among the facts is the user's


def worded(to: Audience, said: Coded) -> str:
    """With a line, a code's `_at` string is taken, if it has one."""
    facts = {
        k: to.quote(v) if isinstance(v, str) and k not in _OUR_WORDS else v
        for k, v in said.facts.items()
    }
    key = f"{said.table}.{said.code}"
    if said.line is not None and f"{key}_at" in strings(to.language):
        key += "_at"
    return to.say(key, line=said.line, **facts)


def error_reply(to: Audience, error: InputError | Refusal, *above: str) -> Reply:
    text = worded(to, error)
    if error.line is not None:
        text = to.say("error.line", line=error.line, text=text)
    outcome = Outcome.REFUSED if isinstance(error, Refusal) else Outcome.BAD_INPUT
    return Reply("\n".join([*above, text]), private=True, outcome=outcome)


def apology(to: Audience) -> Reply:
    return Reply(to.say("refusal.apology"), private=True, outcome=Outcome.FAILED)


def note_lines(to: Audience, notes: Iterable[Note]) -> list[str]:
    return [
        to.say(
            "note.whole" if note.line is None else "note.line",
            line=note.line,
            text=worded(to, note),
        )
        for note in notes
    ]


def without_files(to: Audience, reply: Reply) -> Reply:
    """For when Discord refuses them. The buttons that would read them go too."""
    rows = [[item for item in row if not item.id.reads_a_file] for row in reply.rows]
    text = to.ending_with(reply.text, to.say("refusal.files"))
    return replace(reply, text=text, files=[], rows=[row for row in rows if row])
