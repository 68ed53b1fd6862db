"""A program's output, from a file or a paste, as lines to judge."""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from solvers.text.decoding import ENCODINGS, Source, decode, each_line
from solvers.text.errors import Note
from solvers.text.reading import Lines

_NEW_LINES = 10_000


@dataclass(frozen=True)
class Output:
    lines: Sequence[str]
    numbers: Sequence[int]  # of those lines, in the person's own text
    pasted: bool = False  # a chat trims pasted text, so its ends are unknown
    mid_line: bool = False  # the last line has no line break
    complete: bool = False  # we ran the program, and saw it end normally
    crash: str | None = None  # the message of a traceback that it held
    notes: Sequence[Note] = ()

    @classmethod
    def of(cls, text: str) -> "Output":
        *lines, last = text.split("\n")
        if last:
            lines.append(last)
        return cls(lines, range(1, len(lines) + 1), mid_line=bool(last))

    def only(self, kept: Sequence[int]) -> "Output":
        """With just the lines at these indexes."""
        lines = [self.lines[at] for at in kept]
        numbers = array("I", (self.numbers[at] for at in kept))
        return replace(self, lines=lines, numbers=numbers)

    def trimmed(self) -> "Output":
        """Without the white space at its two ends."""
        start, end = 0, len(self.lines)
        while start < end and not self.lines[start].strip():
            start += 1
        while start < end and not self.lines[end - 1].strip():
            end -= 1
        if start == end:
            return self.only([])
        lines = list(self.lines[start:end])
        lines[0] = lines[0].lstrip()
        lines[-1] = lines[-1].rstrip()
        return replace(self, lines=lines, numbers=self.numbers[start:end])


def read_output(given: Source, source: Source, lines: Lines) -> Output:
    """Bytes are a file, and a str a paste. `lines` are from `source`, the input."""
    text, notes = _decoded(given, lines)
    # DOS ends a file with Ctrl-Z, and PowerShell can mark each line that it appends.
    text = text.removesuffix("\x1a\n").removesuffix("\x1a").replace("\n\ufeff", "\n")
    mid_line = not text.endswith("\n")
    padding = _padded_names(text, source, lines)
    kept = list(
        _sharing((padding.get(line, line) for line in each_line(text)), lines.texts)
    )
    return Output(
        kept, range(1, len(kept) + 1), isinstance(given, str), mid_line, notes=notes
    )


def _padded_names(text: str, source: Source, lines: Lines) -> dict[str, str]:
    """A name may keep the padding that it had in the input. Maps each to plain."""
    if all(line == line.strip() for line in each_line(text)):
        return {}
    rows = zip(each_line(decode(source, lines.capacity)[0]), lines.rows, strict=False)
    return {typed: plain for typed, plain in rows if plain and typed != plain}


def _sharing(lines: Iterable[str], typed: Sequence[str]) -> Iterator[str]:
    """Equal lines share one string, to stay within the memory limit.

    Only a wrong output has many lines that are new, and its first ones show what is
    wrong. Of the rest, the costly ones are not kept."""
    known = {line: line for line in typed if not line.isascii()}
    most = len(known) + _NEW_LINES
    for line in lines:
        if line in known or len(known) < most:
            yield known.setdefault(line, line)
        else:
            yield line if line.isascii() else known.get(line.strip(), "…")


def _decoded(given: Source, lines: Lines) -> tuple[str, list[Note]]:
    """CP949 can be valid UTF-8 too: 철호 reads as öȣ. So the input's comes first."""
    if isinstance(given, bytes):  # a name kept the input's CR, and Windows added one
        given = given.replace(b"\r\r\n", b"\n")
    guessed = [str(note.facts["what"]).lower() for note in lines.encoding_notes()]
    return decode(given, lines.capacity, [*guessed, *ENCODINGS])
