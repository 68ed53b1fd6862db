"""Python. A whole program is run as it is, with no driver."""

import re
from collections.abc import Mapping

from bot.running.jail import Command, Files
from bot.running.languages.language import FILES, Crash, Language, driver
from bot.running.program import Leniency, Program

_TRACEBACK = "Traceback (most recent call last):\n"
_OWN_LINE = re.compile(r'(?m)^  File "(?:[^"\n]*[/\\])?program\.py", line (\d{1,9})')
# It is saved as UTF-8, whatever it says of itself.
_CODING = re.compile(r"\A((?:.*\n)??[ \t]*+#.*?coding[:=][ \t]*+)[-\w.]+")


def driver_arguments(program: Program) -> list[str]:
    name = program.function.name if program.function else ""
    return [name, *sorted(program.leniencies - {Leniency.PLAIN})]


def _prepare(program: Program, megabytes: int) -> tuple[Files, list[Command]]:
    files = {"program.py": _CODING.sub(r"\1utf-8", program.source).encode()}
    if any(driver_arguments(program)):
        files["python_driver.py"] = driver("python_driver.py")
    if Leniency.NO_DEMOS in program.leniencies:
        files["python_demos.py"] = driver("python_demos.py")
    return files, []


def _start(program: Program, built: Mapping[str, bytes], megabytes: int) -> Command:
    arguments = driver_arguments(program)
    script = ["python_driver.py", *arguments] if any(arguments) else ["program.py"]
    return Command(["python", "-s", "-B", "-X", "utf8", *script])


def _crash(errors: str) -> Crash:
    last = errors.rpartition(_TRACEBACK)[2]
    if not (lines := list(_OWN_LINE.finditer(last))) and _TRACEBACK not in errors:
        return "", None
    after = last[lines[-1].end() :].partition("\n")[2] if lines else last
    text = next((row for row in after.split("\n") if row[:1].strip()), "")
    return text, int(lines[-1][1]) if lines else None


def _leniencies(program: Program) -> set[Leniency]:
    if program.function:
        return {Leniency.NO_DEMOS}
    return FILES if re.search(r"open ?\((?!0)|read_text", program.source) else set()


PYTHON = Language(
    "Python",
    ["python"],
    _prepare,
    _start,
    _crash,
    _leniencies,
    never_started=lambda errors: (
        "Error" in errors
        and _TRACEBACK not in errors
        and bool(_OWN_LINE.search(errors))
    ),
    time=(3, 2),
    memory=(2, 32),
)
