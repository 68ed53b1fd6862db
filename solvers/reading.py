"""The one reader: a file or pasted text to trimmed lines that know their numbers."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import compress, count, islice

from solvers.decoding import DEFAULT_LIMITS, Limits, Source, decode
from solvers.errors import Fact, InputError, Note, clip

_ZERO_WIDTH = "\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"
_PADDING = "".join(filter(str.isspace, map(chr, range(0x3001)))) + _ZERO_WIDTH
_QUOTED_TITLES = 3

FENCE = re.compile(r"(?:`{3,}|~{3,}) ?(?:[A-Za-z][A-Za-z+#-]{0,19})?")


def _heading(*forms: str) -> re.Pattern[str]:
    """With what Markdown and a judge's page put around it, as in "## 예제 입력 1 복사"."""
    return re.compile(rf"(?i)[\W_]{{0,9}}(?:{'|'.join(forms)})[\W_]{{0,9}}(?:복사|copy)?")


# These go silently, so they take a number only where it is surely not data, unlike "Input 162".
_INPUT_HEADING = _heading(
    r"(?:sample input|example input|예제 ?입력)(?: ?#?\d)?",
    r"(?:input|입력(?: ?예[제시]?)?|입출력 ?예)(?: ?1| ?#\d)?",
    r"n\W{1,9}number",
)
_OUTPUT_HEADING = _heading(
    r"(?:sample |example |expected )?output(?: for (?:the )?sample input)? ?#?\d{0,3}",
    r"(?:예제 ?)?출력(?: ?예[제시]?)? ?#?\d{0,3}",
)
# "10152 - ShellSort", "4370번 곱셈 게임", "3 cases:" and "2024 study notes", but not "2 3 Yertle Mack"
_TITLE_AFTER_A_NUMBER = re.compile(r"(?:번|\.|:| -) [^\W\d]{2}| [^\W\d]{2,}(?::$| [^\W\d]{2})")
_WORD = re.compile(r"[^\W\d_]{2,}")


@dataclass(frozen=True)
class Lines:
    """`texts` holds the lines from the first line of data on, without the blank ones.

    Parsers work on that plain tuple; a line's number is looked up only for an error or a note."""

    texts: Sequence[str]
    rows: list[str]  # every line of the source
    skipped: int  # how many headings, titles and fences stood above the data
    notes: tuple[Note, ...]
    limits: Limits

    def number(self, index: int) -> int:
        return _line_number(self.rows, self.skipped + index)

    def error(self, index: int, code: str, **facts: Fact) -> InputError:
        return InputError(code, self.number(index), **facts)

    def locate(self, error: InputError, index: int) -> InputError:
        return self.error(index, error.code, **error.facts)

    def note(self, index: int, code: str, **facts: Fact) -> Note:
        return Note(code, self.number(index), facts)

    def is_frame(self, index: int) -> bool:
        """Whether this line is a fence or an output heading, if a name cannot stand here."""
        text = self.texts[index]
        return not text[0].isdecimal() and bool(FENCE.fullmatch(text) or _OUTPUT_HEADING.fullmatch(text))

    def next_record(self, index: int, notes: list[Note]) -> int | None:
        """Where data goes on, from a place where it could be complete; None if it ends there."""
        while index < len(self.texts) and self.is_frame(index):
            if not FENCE.fullmatch(self.texts[index]):
                notes.append(self.note(index, "stopped", text=self.texts[index]))
                return None
            index += 1
        return index if index < len(self.texts) else None

    def records(self, notes: list[Note]) -> Iterator[tuple[int, str]]:
        """Each line of data with its index, for formats whose cases do not span lines."""
        index: int | None = 0
        while index is not None:
            yield index, self.texts[index]
            index = self.next_record(index + 1, notes)


def read_lines(source: Source, limits: Limits = DEFAULT_LIMITS) -> Lines:
    chunks, notes = decode(source, limits)
    rows = _trimmed_rows(chunks)
    texts = tuple(filter(None, rows))
    above = next((at for at, line in enumerate(texts) if not _is_preamble(line)), len(texts))
    titles = [at for at in range(above) if not _is_silent(texts[at])]
    if above == len(texts):
        if not titles:
            raise InputError("empty")
        above, titles = titles[0], []  # only words: the parser will say what it expected there
    notes += [
        Note("title", _line_number(rows, at), {"text": clip(texts[at], 60)}) for at in titles[:_QUOTED_TITLES]
    ]
    if more := titles[_QUOTED_TITLES:]:
        notes.append(Note("more_titles", _line_number(rows, more[0]), {"count": len(more)}))
    return Lines(texts[above:], rows, above, tuple(notes), limits)


def _trimmed_rows(chunks: list[str]) -> list[str]:
    """Empties `chunks` on the way."""
    rows: list[str] = []
    ticked = False
    while chunks:
        chunk = chunks.pop(0)
        ticked = ticked or "`" in chunk
        untrimmed = chunk.split("\n")
        if not untrimmed[-1]:
            untrimmed.pop()
        if any(space in chunk for space in _ZERO_WIDTH):
            rows += (row.strip(_PADDING) for row in untrimmed)
        elif chunk.isascii() and not any(space in chunk for space in " \t\v\f\x1c\x1d\x1e\x1f"):
            rows += untrimmed
        else:
            rows += map(str.strip, untrimmed)
    while rows and not (last := rows[-1].rstrip(_PADDING + "\x1a")):  # DOS ends a file with Ctrl-Z
        rows.pop()
    if rows:
        rows[-1] = last
        if ticked:
            _unwrap(rows)
    return rows


def _unwrap(rows: list[str]) -> None:
    """Drop backticks that share a line with the data, as in ```5 12```, which is how people type in chat."""
    first = next((at for at, row in enumerate(rows) if row and not _is_preamble(row)), len(rows) - 1)
    ticks = "```" if rows[first].startswith("```") else "`" if rows[first].startswith("`") else ""
    if ticks:
        rows[first] = rows[first].removeprefix(ticks).strip(_PADDING)
    elif any(map(FENCE.fullmatch, rows[:first])):
        ticks = "```"
    if ticks and not any(map(FENCE.fullmatch, rows[first:])):
        rows[-1] = rows[-1].removesuffix(ticks).strip(_PADDING)


def _line_number(rows: list[str], filled_before: int) -> int:
    return next(islice(compress(count(1), rows), filled_before, None))


def _is_silent(line: str) -> bool:
    return bool(FENCE.fullmatch(line) or _INPUT_HEADING.fullmatch(line) or re.fullmatch(r"[-=]{3,}", line))


def _is_preamble(line: str) -> bool:
    """A title is made of words. `16z`, `-5`, `n=3` and `5 twelve` are bad data, not titles."""
    if _is_silent(line):
        return True
    line = line[:200]
    if re.search(r"[,;\t]\d+$", line):  # a spreadsheet's row with a bad cell, such as "NaN,12"
        return False
    if number := re.match(r"[\W_]*\d+", line):
        return bool(_TITLE_AFTER_A_NUMBER.match(line, number.end()))
    return bool(_WORD.search(line)) or (not re.search(r"\d", line) and any(map(str.isalpha, line)))
