"""The program in a chat message, as people type it, apart from the talk around it."""

import re
from collections.abc import Sequence
from textwrap import dedent
from typing import NamedTuple

from bot.features.messages import block_spans
from solvers.text.errors import Note
from solvers.text.mentions import mentioned
from solvers.text.programs import code_of, language_of, reads_input

# What else people wrap code in. A phone curls its quotes.
_MARKS = [
    re.compile(mark + r"(?:[a-z+]{0,12}+ {0,9}+\n)?")
    for mark in (r"['‘’]{3}", r"\|\|", r"`{1,4}+")
]
_CODE_SIGN = re.compile(r"""[#=(\[{"';]""")
_TALK = re.compile(r"[가-힣ㄱ-ㅣ?]|^<@|^https?://")
_PASTED_ERROR = re.compile(r"(?m)^(?:Traceback|Exception in|\w*Error\b)|: error:")
_LIKE_CODE = re.compile(r"\w\(|\w \(.{0,80}\{|^\w++ ?= ?\S")
# "def f(", "class A", "function f(", "const f =", "int f(…) {", at the left margin
_DEFINED = re.compile(
    r"(?m)^(?:(?:public |export |async )?(?:def|class|function|const|let) (\w++)"
    r"|\w[\w<>:*& ]{0,60}[ *&](\w++) ?\([^;\n]{0,200}+$|\w++ (main) ?\()"
)
_IMPORTS = re.compile(r"(?m)^(?:import|from|using|#include|#define)\b")
_RUNS = re.compile(r"(?m)^(?:for|while|if|[\w.]++\()")  # more than defining
_PRINTS = re.compile(r"print|console\.log|stdout")


class Posted(NamedTuple):
    source: str
    talk: str
    notes: Sequence[Note] = ()


def posted_code(text: str) -> Posted:
    text = text.replace("₩₩₩", "```")  # that key, on a Korean keyboard
    before = text.partition("``")[0]
    is_in_a_docstring = language_of(before) and (
        before.count('"""') % 2 or before.count("'''") % 2
    )
    spans = [] if is_in_a_docstring else list(block_spans(text))
    blocks = [
        _dedented(block) for _, _, block in spans if not _PASTED_ERROR.search(block)
    ]
    if any(map(language_of, blocks)):
        edges = [
            0,
            *(edge for start, end, _ in spans for edge in (start, end)),
            len(text),
        ]
        talk = "\n".join(
            text[a:b] for a, b in zip(edges[::2], edges[1::2], strict=True)
        )
        source, notes = _as_one(blocks)
        return Posted(source, talk, notes)
    for mark in _MARKS:
        if not (found := list(mark.finditer(text))):
            continue
        ticks = found[0][0].count("`")
        found = [each for each in found if each[0].count("`") == ticks]
        end = found[-1].start() if found[1:] else len(text)  # it may be left open
        after = text[found[-1].end() :] if found[1:] else ""
        talk = f"{text[: found[0].start()]}\n{after}"
        inside = re.sub(r"`\n`", "\n", text[found[0].end() : end])
        if (
            language_of(inside)
            and not language_of(talk)
            and not re.search("[;{}]", talk)
        ):
            return Posted(_dedented(inside), talk)
    return _without_talk(text)


def _as_one(blocks: list[str]) -> tuple[str, list[Note]]:
    """The parts are joined. One that defines something again replaces the earlier."""
    language = next(filter(None, map(language_of, blocks)))
    family = {"c", "cpp"} if language in ("c", "cpp") else {language}
    parts = [
        block
        for block in blocks
        if (own := language_of(block)) in family
        or (not own and _LIKE_CODE.search(block))
    ]
    parts = [part for part in parts if not _is_a_quotation(part, parts, language)]
    names = [_defined(part, language) for part in parts]
    kept = [
        p
        for at, p in enumerate(parts)
        if not any(names[at] & n for n in names[at + 1 :])
    ]
    notes = [Note("later_block")] * (len(kept) < len(parts))
    notes += [Note("joined_blocks", count=len(kept))] * (len(kept) > 1)
    return "\n".join(part.removesuffix("\n") for part in kept) + "\n", notes


def _is_a_quotation(part: str, parts: list[str], language: str) -> bool:
    """People point at a line of their program, or propose another in its place."""
    if _defined(part, language) or _IMPORTS.search(part):
        return False
    others = [other for other in parts if len(other) > len(part)]
    lines = [line.strip() for line in part.strip().split("\n")]
    return any(
        all(line in map(str.strip, other.split("\n")) for line in lines[:20])
        or (parts.index(other) < parts.index(part) and _is_whole(other, language))
        for other in others
    )


def _is_whole(block: str, language: str) -> bool:
    code = code_of(block, language)
    if language not in ("python", "javascript"):
        return bool(re.search(r"\bmain ?\(", code))
    return bool(_RUNS.search(code) and _PRINTS.search(code))


def _defined(block: str, language: str) -> set[str]:
    code = code_of(block, language)
    names = {name for found in _DEFINED.findall(code) for name in found if name}
    if language == "python":  # which has no types before a name
        names = set(re.findall(r"(?m)^(?:def|class) (\w++)", code))
    is_script = language in ("python", "javascript") and reads_input(code)
    return names | ({"a whole script"} if is_script and _PRINTS.search(code) else set())


def _without_talk(text: str) -> Posted:
    """Blanks the talk above and below bare code, so that lines keep their numbers."""
    lines, talk = text.split("\n"), []
    for order in range(len(lines)), reversed(range(len(lines))):
        for at in order:
            if lines[at].strip() and not _is_talk(lines[at]):
                break
            talk.append(lines[at])
            lines[at] = ""
    return Posted(_dedented("\n".join(lines)), "\n".join(talk))


def _is_talk(line: str) -> bool:
    """As "왜 틀리죠?", "<@123> help" or "[BOJ] 1260": unindented, and unlike code."""
    if line[0] in " \t#/*" or line.startswith(("import ", "from ", "package ")):
        return False
    names_a_problem = mentioned(line) and not re.search(r"[=;{\"']|\w\(", line)
    return bool(names_a_problem or (_TALK.search(line) and not _CODE_SIGN.search(line)))


def _dedented(code: str) -> str:
    """Of a block that is indented as a whole. Discord trims its first line only."""
    code = dedent(code)
    first, _, rest = code.lstrip("\n").partition("\n")
    depths = [len(row) - len(row.lstrip()) for row in rest.split("\n") if row.strip()]
    least = min(depths, default=0)
    if not least or language_of(code) != "python":
        return code
    is_its_body = code_of(first, "python").rstrip().endswith(":") and depths[0] == least
    return code if is_its_body else code.removesuffix(rest) + dedent(rest)
