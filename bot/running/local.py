"""Runs a program with the tools of this machine, and with the person's own permissions.

It is for the terminal only. Nothing that arrives from Discord may reach it, and
import-linter holds that."""

import os
import re
import signal
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.core.reply import Refusal
from bot.running.languages import LANGUAGES, Language, command
from bot.running.processes import Finished, run_process
from bot.running.program import (
    MOST_OUTPUT,
    Program,
    crash,
    line_in,
    not_compiled,
    reported,
    text_of,
)
from solvers.judging.runs import Ending, Run, Runner
from solvers.judging.verdict import finding

CASE_SECONDS, FILE_SECONDS = 10, 2
TOTAL_SECONDS = 54  # so that the verdict comes within a minute

# A file that a program reads in place of standard input: "4370.txt", './sample.in'
_INPUT_FILE = re.compile(r"""["'](?:\./)?(?!\w*out)(\w{1,40}\.(?:txt|in))["']""")
_DRIVERS = Path(__file__).with_name("drivers")
# "program.c:3:5: error: expected ';'", "SyntaxError: …", "undefined reference to `f'"
_COMPILER_SAYS = re.compile(
    r"(?m)(undefined reference.*)|\berror: (.*)|^(\w*Error: .*)"
)
# "TypeError: x is not a function"; C++'s "… an instance of 'std::out_of_range'"
_EXCEPTION = re.compile(r"(?m)^([\w.]*(?:Error|Exception)\b.*)|an instance of '(.*)'")


@contextmanager
def host(
    program: Program, deadline: float, own_command: Sequence[str] = ()
) -> Iterator[Runner]:
    """`own_command` runs instead of the source. `deadline` is by time.monotonic()."""
    with TemporaryDirectory(prefix="judgebot-", ignore_cleanup_errors=True) as folder:
        yield _Local(program, Path(folder), deadline, own_command).run


class _Local:
    def __init__(
        self,
        program: Program,
        folder: Path,
        deadline: float,
        own_command: Sequence[str],
    ) -> None:
        self.program, self.deadline = program, deadline
        self.built, self.work = folder / "built", folder / "work"
        self.built.mkdir()
        self.work.mkdir()
        # What the tools leave in their temporary folder then goes with ours.
        self.env = os.environ | {"TMPDIR": str(self.built), "ONLINE_JUDGE": "1"}
        self.input_files = {"input.txt"}
        if own_command:
            self.language = Language("", [], "")
            self.command = _with_neighbours(own_command, self.work)
        else:
            self.language = LANGUAGES[program.language]
            source = self.language.adapt(program)
            self.input_files.update(_INPUT_FILE.findall(source)[:10])
            (self.built / self.language.file).write_text(source, encoding="utf-8")
            self.command = self._command(self.language.run)

    def run(self, text: str) -> Run:
        for name in self.input_files:
            (self.work / name).write_bytes(text.encode())
        (self.work / "output.txt").unlink(missing_ok=True)
        if self._failed_build:
            return self._failed_build
        limit = CASE_SECONDS if self.program.per_case else FILE_SECONDS
        limit_with_start = limit + self.language.seconds_to_start
        started = time.monotonic()
        self.env["JUDGEBOT_CASE"] = text if self.program.function else ""
        # A function is judged by what it returns, however much it prints.
        finished = self._execute(
            self.command, limit_with_start, keep_stdout=not self.program.function
        )
        return replace(
            self._ending(finished, limit_with_start), seconds=time.monotonic() - started
        )

    def _ending(self, finished: Finished, limit: float) -> Run:
        stdout = text_of(finished.stdout or self._output_file())
        stderr = text_of(finished.stderr)
        if finished.endless_output:
            return Run(
                Ending.ENDLESS_OUTPUT,
                stdout[:10_000].rpartition("\n")[0],
                finding("endless"),
            )
        if finished.too_slow and time.monotonic() >= self.deadline:
            return _no_time_left()
        if finished.too_slow:
            return Run(
                Ending.TOO_SLOW, stdout, finding("too_slow", seconds=round(limit))
            )
        if run := reported(stdout, stderr):
            return run
        if finished.status:
            return Run(
                Ending.CRASH,
                stdout,
                crash(_cause(finished, stderr), self._line(finished)),
            )
        if self.program.function:
            return Run(Ending.CRASH, why=finding("never_returned"))
        return Run(Ending.NORMAL, stdout)

    def _output_file(self) -> bytes:
        with suppress(OSError), (self.work / "output.txt").open("rb") as file:
            return file.read(MOST_OUTPUT)
        return b""

    def _line(self, finished: Finished) -> int | None:
        """A signal names no line, so run the case again under AddressSanitizer."""
        if finished.status < 0 and self._has_debug_build:
            self.env["ASAN_OPTIONS"] = "handle_abort=1:handle_sigill=1:detect_leaks=0"
            debug = [str(self.built / "debug")]
            finished = self._execute(
                debug, FILE_SECONDS, keep_stdout=False, confined=False
            )
        return line_in(text_of(finished.stderr), self._last_line)

    @property
    def _last_line(self) -> int:
        return self.program.source.count("\n") + 1

    @cached_property
    def _has_debug_build(self) -> bool:
        return bool(self.language.debug) and not self._build(self.language.debug).status

    @cached_property
    def _failed_build(self) -> Run | None:
        failures = []
        for template in self.language.builds:
            finished = self._build(template)
            if finished.too_slow:
                return _no_time_left()
            if not finished.status:
                return None
            failures.append(text_of(finished.stderr + finished.stdout))
        if not failures:
            return None
        found = _COMPILER_SAYS.search(failures[0])
        if not found:  # the tool itself is broken, as macOS's javac is without a JDK
            raise Refusal(
                "broken_tool",
                tool=self.language.builds[0].split()[0],
                text=failures[0][:200],
            )
        its_line = failures[0][: found.end()].rpartition("\n")[2]
        line = line_in(its_line, self._last_line) or line_in(
            failures[0], self._last_line
        )
        return Run(Ending.NOT_COMPILED, why=not_compiled(_first_group(found), line))

    def _build(self, template: str) -> Finished:
        # In C's locale the messages are English, which is what we search for.
        return self._execute(
            self._command(template), TOTAL_SECONDS, confined=False, LC_MESSAGES="C"
        )

    def _command(self, template: str) -> list[str]:
        return command(
            template,
            source=str(self.built / self.language.file),
            folder=str(self.built),
            drivers=str(_DRIVERS),
            function=self.program.function or "",
        )

    def _execute(
        self,
        words: Sequence[str],
        seconds: float,
        keep_stdout: bool = True,
        confined: bool = True,
        **env: str,
    ) -> Finished:
        seconds = min(seconds, self.deadline - time.monotonic())
        if seconds <= 0:
            return Finished(-1, too_slow=True)
        try:
            return run_process(
                words, self.work, seconds, self.env | env, keep_stdout, confined
            )
        except FileNotFoundError:
            raise Refusal("no_tool", tool=words[0]) from None
        except (OSError, ValueError) as error:
            raise Refusal("broken_tool", tool=words[0], text=str(error)) from None


def _no_time_left() -> Run:
    return Run(Ending.NO_TIME_LEFT, why=finding("no_time_left", seconds=TOTAL_SECONDS))


def _first_group(match: re.Match[str]) -> str:
    return next(filter(None, match.groups()), match[0])


def _cause(finished: Finished, stderr: str) -> str:
    if named := list(_EXCEPTION.finditer(stderr)):
        return _first_group(named[-1])
    if finished.status < 0:
        with suppress(ValueError):
            number = signal.Signals(-finished.status)
            by_zero = "integer division by zero" if number is signal.SIGFPE else ""
            return f"{number.name} ({by_zero or signal.strsignal(number)})"
    return f"exit({finished.status})"


def _with_neighbours(words: Sequence[str], work: Path) -> list[str]:
    """The command runs in our folder, so link there what it could name in its own."""
    for entry in Path.cwd().iterdir():
        if entry.name not in ("input.txt", "output.txt"):
            with suppress(OSError):  # Windows may allow no links
                (work / entry.name).symlink_to(entry)

    def is_out_of_reach(word: str) -> bool:
        is_there = os.path.exists(word) and word not in ("input.txt", "output.txt")  # noqa: PTH110
        return is_there and (word.startswith("..") or not (work / word).exists())

    return [
        str(Path(word).absolute()) if is_out_of_reach(word) else word for word in words
    ]
