"""Runs a person's Python program, to call its function or to be lenient.

It runs in a child process or in WebAssembly, and never in the bot. What goes wrong is
left on standard error, as Python itself would leave it."""

import builtins
import io
import os
import sys
from types import ModuleType

FILE = "program.py"


def run(source: str, function: str, leniencies: list[str]) -> int:
    """Calls `function` on the input's numbers, or runs it all. Gives the status."""
    try:
        code = compile(source, FILE, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        sys.__excepthook__(type(error), error.with_traceback(None), None)
        return 1
    if "no_demos" in leniencies:
        from python_demos import without_demos  # type: ignore[import-not-found]

        code = compile(without_demos(source, function), FILE, "exec", dont_inherit=True)
    _redirect_files("reads_a_file" in leniencies, "writes_a_file" in leniencies)
    numbers = list(map(int, os.read(0, 9999).split())) if function else []
    module = ModuleType("program" if function else "__main__")
    module.__file__ = FILE
    sys.modules[module.__name__], sys.argv = module, [FILE]
    exec(code, vars(module))
    if function:
        # In the module or, as on LeetCode, in a class.
        names = vars(module)
        owners = [
            c for c in names.values() if isinstance(c, type) and function in vars(c)
        ]
        owner = owners[0]() if owners and function not in names else module
        value = _shown(getattr(owner, function)(*numbers))
        os.write(2, f"\n@judgebot returned {value[:300]}\n".encode(errors="replace"))
    return 0


def _shown(value: object) -> str:
    """So that "4" or [4] does not pass for 4."""
    is_plain = value is None or isinstance(value, int | float)
    return repr(value) if is_plain else f"{value!r:.200} (a {type(value).__name__})"


def _redirect_files(reads: bool, writes: bool) -> None:
    real = builtins.open

    def open_(file: object, mode: str = "r", *rest: object, **named: object) -> object:
        is_data = not isinstance(file, int) and not str(file).endswith(".py")
        if is_data and (reads if "r" in mode else writes):
            file, named["closefd"] = 0 if "r" in mode else 1, False
        return real(file, mode, *rest, **named)  # type: ignore[call-overload]

    if reads or writes:
        vars(builtins)["open"] = vars(io)["open"] = open_


if __name__ == "__main__":
    with open(FILE, encoding="utf-8") as program:
        text = program.read()
    sys.exit(run(text, sys.argv[1], sys.argv[2:]))
