"""Empties the `main` that people leave beside a function in Java, C and C++.

It is never run, so it is no fault if it no longer compiles: it often calls a function
that was since renamed, or uses a class from another file."""

import re

from solvers.text.programs import code_of

_MAIN = re.compile(r"\b(?:void|int|signed)\s++main\s*+\([^()]*+\)[\w\s,.]{0,100}+\{")
_NOT_A_CONDITION = re.compile(r"(?m)^(?![ \t]*+#[ \t]*+(?:if|el|endif)).+")


def without_main(source: str) -> str:
    """The source with the body of each `main` blanked. Every line keeps its number."""
    code = code_of(source)
    parts, done = [], 0
    while head := _MAIN.search(code, done):
        if not (end := _closing_brace(code, head.end())):
            break
        parts.append(source[done : head.end()])
        parts.append(_NOT_A_CONDITION.sub("", code[head.end() : end]))
        done = end
    return "".join(parts) + source[done:]


def _closing_brace(code: str, start: int) -> int | None:
    depth = 1
    for brace in re.compile("[{}]").finditer(code, start):
        depth += 1 if brace[0] == "{" else -1
        if depth == 0:
            return brace.start()
    return None
