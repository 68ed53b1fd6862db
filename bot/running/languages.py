"""How each language is built and run on the person's own machine.

A source is changed only within its lines or after its end, so that every line keeps its
number. In a command, {source} is its file, {folder} the folder of that, {drivers} the
folder of drivers/, and {function} the function to call, if any."""

import re
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bot.running.program import Program


@dataclass(frozen=True)
class Language:
    file: str
    builds: Sequence[str]  # the first that succeeds counts
    run: str
    adapt: Callable[[Program], str] = lambda program: program.source
    debug: str = ""  # a build that says on which line a signal arose
    seconds_to_start: float = 0


# The program's own main is renamed, and this one calls the function instead.
_C_MAIN = r"""

#undef main
#undef int
int main(void) {
    int a, b;
    if (scanf("%d %d", &a, &b) != 2) return 1;
    fprintf(stderr, "\n@judgebot returned %.15g\n", (double) FUNCTION(a, b));
    return 0;
}
"""
_CPP_CLASS = re.compile(r"(?m)^(?:class|struct) (Solution)\b")


def _c(program: Program) -> str:
    source = program.source.replace("%I64", "%ll")  # Visual Studio's, as on POJ
    if not program.function:
        return source
    owner = _CPP_CLASS.search(program.source)
    call = f"{owner[1]}().{program.function}" if owner else program.function
    renamed = "#define main judgebot_main\n#line 1\n"
    return renamed + source + _C_MAIN.replace("FUNCTION", call)


_PACKAGE = re.compile(r"(?m)^[ \t]*package [^;\n]+;")
_PUBLIC_TYPE = re.compile(
    r"\bpublic(?=(?:\s+(?:final|abstract))*\s+(?:class|enum|interface|record)\s)"
)
_CLASS_NAME = re.compile(r"\bclass\s+(\w+)")


def _java(program: Program) -> str:
    """Without `public`, a class may be in a file of any name."""
    source = _PUBLIC_TYPE.sub("", _PACKAGE.sub("", program.source))
    # A class becomes a file, and not every locale can name one in Korean.
    for at, name in enumerate(_CLASS_NAME.findall(source)):
        if not name.isascii():
            source = re.sub(rf"\b{name}\b", f"JudgebotClass{at}", source)
    return source


# The person's function is renamed, and this takes its name. So a demo call, which comes
# when all is defined but nothing is changed yet, becomes the real call.
_JS_CALL = r"""
;function FUNCTION(...given) {
  if (globalThis.judgebotCalling) return judgebot_FUNCTION(...given);
  globalThis.judgebotCalling = true;
  const numbers = process.env.JUDGEBOT_CASE.trim().split(" ").map(Number);
  const value = judgebot_FUNCTION(...numbers);
  const plain = value == null || ["number", "bigint"].includes(typeof value);
  console.error("\n@judgebot returned", plain ? "" : typeof value, String(value));
  process.exit(0);
}
FUNCTION();
"""
_EXPORT = re.compile(r"(?m)^export (default )?(?=function|const|let|class|\w+;?$)")
# As in: import fs from "fs"
_IMPORT = re.compile(r"(?m)^import (?:\* as )?(.+) from (['\"].+['\"])")


def _javascript(program: Program) -> str:
    source = _IMPORT.sub(r"const \1 = require(\2)", _EXPORT.sub("", program.source))
    if not (name := program.function):
        return source
    # "function solution(", "const solution =", or a bare "solution =" that opens a line
    defined = rf"(?m)(\b(?:function|const|let|var)\s+|^(?={name}\s*=[^=])){name}\b"
    return re.sub(defined, rf"\1judgebot_{name}", source) + _JS_CALL.replace(
        "FUNCTION", name
    )


_C_FLAGS = "-w -DONLINE_JUDGE -include {drivers}/habits.h -idirafter {drivers} "
_C_FLAGS += "{source} -o {folder}/"
_FAST, _DEBUG = f"-O2 {_C_FLAGS}fast -lm", f"-g -fsanitize=address {_C_FLAGS}debug -lm"

LANGUAGES = {
    "python": Language(
        "program.py",
        [],
        "{python} -E -B -X utf8 {drivers}/python_driver.py {source} {function}",
    ),
    "c": Language(
        "program.c",
        [f"gcc -std={standard} {_FAST}" for standard in ("gnu11", "gnu89", "c89")],
        "{folder}/fast",
        _c,
        debug=f"gcc {_DEBUG}",
    ),
    "cpp": Language(
        "program.cpp",
        # An old program's `size` or `byte` clashes with C++17's; a new one needs C++20.
        [
            f"g++ -std={standard} {_FAST}"
            for standard in ("gnu++17", "gnu++11", "gnu++2a")
        ],
        "{folder}/fast",
        _c,
        debug=f"g++ {_DEBUG}",
    ),
    "java": Language(
        "program.java",
        [
            "javac -J-XX:-UsePerfData -J-Duser.language=en -encoding UTF-8 "
            "-nowarn -d {folder} {source} {drivers}/JudgebotDriver.java"
        ],
        "java -Xss64m -Xmx1g -XX:+UseSerialGC -XX:-UsePerfData "
        "-Dfile.encoding=UTF-8 -DONLINE_JUDGE=true "
        "-cp {folder} JudgebotDriver {folder} {function}",
        _java,
        seconds_to_start=2,
    ),
    "javascript": Language(
        "program.cjs",
        ["node --check {source}"],
        "node --require {drivers}/habits.cjs {source}",
        _javascript,
    ),
}


def command(template: str, **places: str) -> list[str]:
    """Split first, so that a path with a space in it stays one word."""
    return [word.format(python=sys.executable, **places) for word in template.split()]
