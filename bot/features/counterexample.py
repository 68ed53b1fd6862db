"""An input and its outputs, in as much of a message as there is room for."""

import gzip
from itertools import chain, islice, takewhile

from bot.core.audience import Audience, odd_spaces_shown
from bot.core.reply import INPUT_FILE, OUTPUT_FILE, File, worded
from solvers.judging.comparing import first_difference, words
from solvers.judging.verdict import Counterexample, Result
from solvers.text.decoding import each_line, utf8

YOURS_FILE = "yours.txt"
_MOST_LINES = 12
_LARGEST_PLAIN, _LARGEST_PACKED = 4 * 2**20, 8 * 2**20  # Discord takes 10 MiB

Shown = tuple[list[str], dict[str, str]]  # lines, and by name the texts that they cut


def side_by_side(
    to: Audience, example: Counterexample, result: Result, room: int, is_special: bool
) -> Shown:
    why = [worded(to, example.why)] if example.why else []
    each = (room - 300 - len("".join(why))) // 3
    right, given, place = example.expected, example.given, example.place
    label = (
        to.say("verdict.input_case", case=place) if place else to.say("verdict.input")
    )
    lines, cut = block(to, label, example.input, INPUT_FILE, each)
    if result.is_a_limit:
        if cut:
            size = {
                "count": example.input.count("\n"),
                "values": sum(1 for _ in words(example.input)),
            }
            lines, _ = block(
                to,
                to.say("verdict.large_input", **size),
                example.input,
                "",
                120,
                most=2,
            )
    elif (
        _is_short(right)
        and _is_short(given or "")
        and result is not Result.PRESENTATION_ERROR
    ):
        answer = to.say("verdict.an_answer" if is_special else "verdict.the_answer")
        yours = to.quote((given or "").rstrip())
        key = "verdict.both" if (given or "").strip() else "verdict.right_only"
        if given is not None and not given.strip() and result is Result.WRONG_ANSWER:
            key = "verdict.silent"
        lines.append(
            to.say(key, answer=answer, right=to.quote(right.rstrip()), given=yours)
        )
    else:
        more, more_cut = _both_outputs(to, right, given, result, each, is_special)
        lines, cut = lines + more, cut | more_cut
    return lines + why, cut


def _is_short(output: str) -> bool:
    return len(output) < 50 and "\n" not in output.rstrip() and output != "\n"


def _both_outputs(
    to: Audience,
    right: str,
    given: str | None,
    result: Result,
    room: int,
    is_special: bool,
) -> Shown:
    """A long output is shown from where it goes wrong."""
    pairs = zip(each_line(right), each_line(given or ""), strict=False)
    agreeing = sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], pairs))
    skipped = agreeing if agreeing > 6 else 0
    blank = "⏎" if result is Result.PRESENTATION_ERROR else ""
    label = to.say("verdict.an_expected" if is_special else "verdict.expected")
    lines, cut = block(to, label, right, OUTPUT_FILE, room, skipped, blank)
    if given is not None:
        more, its = block(
            to, to.say("verdict.given"), given, YOURS_FILE, room, skipped, blank
        )
        lines, cut = lines + more, cut | its
        is_long = cut or agreeing > 2 or len(right) > 40
        if is_long and not is_special and (found := first_difference(right, given)):
            ours, theirs = (
                to.quote(w[:40]) if w else to.say("verdict.its_end") for w in found[2:]
            )
            facts = {
                "line": found[0],
                "place": found[1],
                "right": ours,
                "given": theirs,
            }
            lines.append(to.say("verdict.difference", **facts))
    return lines, cut


def block(
    to: Audience,
    label: str,
    text: str,
    file: str,
    room: int,
    skipped: int = 0,
    blank: str = "",
    most: int = _MOST_LINES,
) -> Shown:
    """`blank` stands for an empty line. Without it, those at the end are left out."""
    last = max((n for n, r in enumerate(each_line(text), 1) if r or blank), default=0)
    if not last:
        return [f"{label} {to.say('verdict.nothing')}"], {}
    above = [to.say("verdict.skipped", count=skipped)] if skipped else []
    rest = islice(each_line(text), skipped, last)
    rows = chain(above, (odd_spaces_shown(row[:200]) or blank for row in rest))
    count = len(above) + max(last - skipped, 0)
    excerpt, is_whole = to.excerpt(rows, count, room, most)
    return [label, excerpt], {} if is_whole and not skipped else {file: text}


def as_files(texts: dict[str, str]) -> list[File]:
    """A large one is packed, and left out if Discord would not take even that."""
    files = []
    for name, text in texts.items():
        if len(data := utf8(text)) <= _LARGEST_PLAIN:
            files.append(File(name, data))
        elif len(packed := gzip.compress(data, 1)) <= _LARGEST_PACKED:
            files.append(File(f"{name}.gz", packed))
    return files


def attached(to: Audience, files: list[File]) -> list[str]:
    names = ", ".join(to.code(file.name) for file in files)
    return [to.say("verdict.attached", files=names)] if files else []
