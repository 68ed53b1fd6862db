"""Runs a person's Python program, in the terminal's child process or in the sandbox.

The bot's own process never imports this. It reports on standard error; see
bot/running/program.py."""

import os
import sys
import types

FILE = "program.py"
_PYTHON_2 = ("Missing parentheses in call", "name 'raw_input'", "name 'xrange'")


def run(source: str, function: str, text: str) -> int:
    """Calls `function` on the numbers in `text`, or runs it all. Gives the status."""
    try:
        code = compile(source, FILE, "exec", dont_inherit=True)
        if function:
            import python_demos  # type: ignore[import-not-found]  # slow to load

            code = compile(
                python_demos.without_demos(source, FILE, function), FILE, "exec"
            )
    except (SyntaxError, ValueError) as error:
        line, message = getattr(error, "lineno", None), getattr(error, "msg", error)
        return _fail("compile", line, f"{type(error).__name__}: {message}")
    module = types.ModuleType("program" if function else "__main__")
    module.__file__ = FILE
    sys.modules[module.__name__], sys.argv = module, [FILE]
    try:
        exec(code, vars(module))
        if function:
            _report(
                "returned", _shown(_find(module, function)(*map(int, text.split())))
            )
    except SystemExit as stop:
        if stop.code:
            return _fail("crash", _own_line(stop), f"exit({stop.code!r})")
    except ModuleNotFoundError as error:
        return _fail("module", None, str(error.name))
    except BaseException as error:
        vars(module).clear()  # after a MemoryError, even the report needs room
        return _fail("crash", _own_line(error), f"{type(error).__name__}: {error}")
    return 0


def _find(module: types.ModuleType, function: str) -> types.FunctionType:
    """In the module or, as on LeetCode, in a class."""
    owners = [
        c for c in vars(module).values() if isinstance(c, type) and function in vars(c)
    ]
    owner = owners[0]() if owners and function not in vars(module) else module
    found: types.FunctionType = getattr(owner, function)
    return found


def _shown(value: object) -> str:
    if value is None or isinstance(value, int | float):
        return repr(value)
    # So that "4" or [4] does not pass for 4.
    return f"{value!r} (a {type(value).__name__})"


def _own_line(error: BaseException) -> int | None:
    line, step = None, error.__traceback__
    while step:
        if step.tb_frame.f_code.co_filename == FILE:
            line = step.tb_lineno
        step = step.tb_next
    return line


def _fail(kind: str, line: int | None, message: str) -> int:
    if any(sign in message for sign in _PYTHON_2):
        kind = "python2"
    message = message.removesuffix(": ")
    _report(kind, f"{FILE}:{line} {message}" if line else message)
    return 1


def _report(kind: str, text: str) -> None:
    text = " ".join(text[:300].splitlines())
    os.write(2, f"\n@judgebot {kind} {text}\n".encode(errors="replace"))


if __name__ == "__main__":
    with open(sys.argv[1], encoding="utf-8") as program, open("input.txt") as case:  # noqa: PTH123
        arguments = program.read(), sys.argv[2], case.read()
    sys.exit(run(*arguments))
