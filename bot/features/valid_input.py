"""Helps somebody to type a valid input: an example, and why theirs was refused."""

import re
from collections.abc import Iterator

from bot.core.recipient import Recipient
from bot.core.reply import Refusal, error_reply
from bot.features.counterexample import spaced
from bot.library.problem import Problem
from solvers.text.errors import InputError

PLACEHOLDER = 100  # characters, by Discord's rule
_EXAMPLE = 300  # characters, in a refusal

# testlib ends its message with the line, and the bundled validators begin with it.
_LINE = re.compile(r"\(stdin, line (\d{1,9})\)$|^line (\d{1,9}): ")
_RANGE = r"violates the range \[(?P<low>[-\d.^* ]+), (?P<high>[-\d.^* ]+)\]"
_NAME = r"(?:(\[name=)|element )(?P<name>[^,]+)(?(1)\]) equals to"
# The usual messages, by the key of our words for each.
_CAUSES = {
    "named_range": rf"{_NAME} (?P<text>\S+), {_RANGE}",
    "range": rf"(?P<text>\S+) {_RANGE}",
    "named_number": r"^(?P<name>\w+) must be a plain number "
    r"from (?P<low>\d+) to (?P<high>\d+)",
    "number": r"^Expected (?:unsigned |strict )?(?:int\w+|double), "
    r'but "(?P<text>.*)" found',
    "pattern": r'"(?P<text>[^"]*)",? doesn.t correspond to pattern "(?P<form>.*)"',
    "count": r"^expected (?P<count>\d+) number\(s\)",
    "long_line": r"^Expected EOLN",
    "short_line": r"^Unexpected character #(?:10|13), but ' ' expected",
    "spacing": r"^Unexpected white-space|^Unexpected character .*but ' ' expected",
    "too_long": r"^Expected EOF|^the input should have ended",
    "too_short": r"^Unexpected end of file|^Expected line|^missing, or has no line",
    "condition": r'^Condition failed: "(?P<form>.*)"',
}


def example_of(problem: Problem, most: int) -> str | None:
    """A valid input of at most so many characters, as a person would type it."""
    ways = (way for given, _ in problem.examples() for way in _typed(problem, given))
    return next((way for way in ways if 0 < len(way) <= most), None)


def _typed(problem: Problem, given: str) -> Iterator[str]:
    """The ways to type an input, from the clearest to the shortest."""
    given = given.replace("\r", "").rstrip().lstrip("\n")
    if not problem.signature:
        yield given
        return
    values = [str(spaced(line)).strip() for line in given.split("\n")]
    named = zip(problem.signature.names, values, strict=False)
    yield ", ".join(f"{name} = {value}" for name, value in named)
    yield ", ".join(values)
    yield given


def refusal_of(to: Recipient, problem: Problem, error: InputError | Refusal) -> Refusal:
    """Why an input was refused, and then one that would not be."""
    if error.code == "invalid_input":
        title = to.plain(problem.title(to.language))
        lines = [to.say("invalid.head", problem=title), _cause(to, error.facts["text"])]
    else:
        lines = [error_reply(to, error).text]
    if example := example_of(problem, _EXAMPLE):
        rows = example.split("\n")
        lines += [to.say("invalid.example"), to.block(rows)] if len(rows) <= 20 else []
    return Refusal("as_worded", what="\n".join(lines))


def _cause(to: Recipient, message: object) -> str:
    """A validator's message in the asker's language, or else as it is."""
    place = _LINE.search(str(message))
    said = _LINE.sub("", str(message)).strip()
    code, facts = "other", {"text": said}
    for key, pattern in _CAUSES.items():
        if found := re.search(pattern, said):
            code, facts = key, found.groupdict()
            break
    for name, fact in facts.items():
        is_a_figure = name in ("count", "low", "high")
        facts[name] = to.plain(fact) if is_a_figure else to.quote(fact)
    cause = to.say(f"invalid.{code}", **facts)
    if not place:
        return cause
    return to.say("error.line", line=place[1] or place[2], text=cause)
