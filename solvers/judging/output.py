"""A program's output, from a file or a paste, as lines to judge."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from solvers.text.decoding import Source, decode
from solvers.text.errors import InputError, Note
from solvers.text.reading import Lines

# "\r\r\n": a name kept the input's CR, and Windows added its own.
_DOUBLED_CR = re.compile(rb"\r\r+\n")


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
        return replace(self, lines=lines, numbers=[self.numbers[at] for at in kept])

    def trimmed(self) -> "Output":
        """Without the white space at its two ends."""
        filled = [at for at, line in enumerate(self.lines) if line.strip()]
        if not filled:
            return self.only([])
        start, end = filled[0], filled[-1] + 1
        lines = list(self.lines[start:end])
        lines[0] = lines[0].lstrip()
        lines[-1] = lines[-1].rstrip()
        return replace(self, lines=lines, numbers=self.numbers[start:end])


def read_output(given: Source, source: Source, lines: Lines) -> Output:
    """Bytes are a file, and a str is a paste. `lines` were read from `source`, the
    input."""
    text, notes = _decoded(given, lines)
    # DOS ends a file with Ctrl-Z, and PowerShell can mark each line that it appends.
    text = text.removesuffix("\x1a\n").removesuffix("\x1a").replace("\n\ufeff", "\n")
    output = replace(Output.of(text), pasted=isinstance(given, str), notes=notes)
    padded = {line for line in output.lines if line != line.strip()}
    if padded:  # a name may keep the padding that it had in the input
        padded.intersection_update(decode(source, lines.limits)[0].split("\n"))
        plain = [
            line.strip() or line if line in padded else line for line in output.lines
        ]
        output = replace(output, lines=plain)
    return output


def _decoded(given: Source, lines: Lines) -> tuple[str, list[Note]]:
    """Short CP949 can be valid UTF-8 too: 철호 reads as öȣ. The input's letters
    decide."""
    if isinstance(given, str):
        return decode(given, lines.limits)
    given = _DOUBLED_CR.sub(b"\n", given)
    text, notes = decode(given, lines.limits)
    if notes or text.isascii():
        return text, notes
    with suppress(UnicodeDecodeError, InputError):
        korean, _ = decode(given.decode("cp949"), lines.limits)
        letters = {letter for line in lines.texts for letter in line}
        if len(set(korean) - letters) < len(set(text) - letters):
            return korean, [Note("cp949")]
    return text, notes
