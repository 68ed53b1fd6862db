"""Runs a program exactly as its judge would, and leniently only where that fails.

A leniency is taken up once it explains a failure, and then stays. That way its warning
is always true: the program does fail without it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace

from bot.running.languages import LANGUAGES
from bot.running.languages.language import FILES
from bot.running.program import Host, Leniency, Program
from bot.running.runner import Jailed
from bot.running.sites import site_of
from solvers.judging.task import Limits, Run, Runner
from solvers.judging.verdict import Result
from solvers.text.programs import code_of, made_plain

_TO_COMPILE = {Leniency.PLAIN, Leniency.GETS}
_SLOW_SECONDS = 0.5


@dataclass
class Lenient:
    """A `Runner`. Its `program` is as it was last run."""

    host: Host
    program: Program
    limits: Limits
    deadline: float
    # With no answer to go by, a leniency is tried only if nothing was printed.
    is_right: Callable[[str, Run], bool] = lambda text, run: bool(run.output)
    _runners: dict[Program, Runner] = field(default_factory=dict)
    _settled: bool = False  # a failure that no leniency explains is the program's own
    _was_timed: bool = False

    def __call__(self, text: str) -> Run:
        run = self._run(self.program, text)
        if self._settled or not (candidates := list(self._candidates(run))):
            return run
        is_right = not run.fault and self.is_right(text, run)
        is_slow = self.program.function and run.seconds > _SLOW_SECONDS
        if is_right and (self._was_timed or not is_slow):
            return run
        self._was_timed |= is_right
        for program in candidates:
            if self._explains(program, text, run, is_right):
                self.program = program
                return self(text)
        self._settled = not is_right
        return run

    def warnings(self, judge_calls_a_function: bool) -> list[str]:
        """Why the judge would refuse it. A function's judge minds no file or class."""
        used, language = self.program.leniencies, LANGUAGES.get(self.program.language)
        if judge_calls_a_function or not language:
            warnings: list[str] = [*sorted(used - FILES - {Leniency.NO_DEMOS})]
        else:
            warnings = [*sorted(used), *language.warnings(self.program)]
        runtime = isinstance(self.host, Jailed) and self.host.runtimes.get(self.program)
        if runtime and runtime not in site_of(self.program.site).runtimes:
            warnings.append("other_version")
        return warnings

    def _run(self, program: Program, text: str) -> Run:
        if program not in self._runners:
            self._runners[program] = self.host.runner(
                program, self.limits, self.deadline
            )
        return self._runners[program](text)

    def _candidates(self, run: Run) -> Iterator[Program]:
        program, language = self.program, LANGUAGES.get(self.program.language)
        signs = language.leniencies(program) - program.leniencies if language else set()
        if run.fault is Result.COMPILE_ERROR:
            used = program.leniencies | {Leniency.PLAIN}
            for plain in _plain_outside_strings(program), made_plain(program.source):
                if plain != program.source:
                    yield replace(program, source=plain, leniencies=used)
            signs &= {Leniency.GETS, Leniency.MSVC}
        else:
            signs -= _TO_COMPILE
        if run.output.strip():  # so its answers are not going to a file
            signs -= FILES if run.fault and run.fault.is_a_limit else {Leniency.WRITES}
        for more in [*({sign} for sign in sorted(signs)), *[FILES] * (signs >= FILES)]:
            yield replace(program, leniencies=program.leniencies | more)

    def _explains(self, program: Program, text: str, old: Run, was_right: bool) -> bool:
        new = self._run(program, text)
        if was_right:  # but slow, which may be its demo calls, made for every case
            return _alike(old, new) and new.seconds < old.seconds * 0.7
        went_silent = old.output.strip() and not (new.output.strip() or new.fault)
        ran_out = new.why and new.why.code in ("no_time_left", "stalled")
        if _alike(old, new) or went_silent or ran_out:
            return False
        if new.fault is Result.COMPILE_ERROR:
            lines = [run.why.line for run in (old, new) if run.why and run.why.line]
            return old.fault is Result.COMPILE_ERROR and lines == sorted(lines)
        if new.fault and not old.fault and program.function:
            return False
        return bool(new.fault) or _alike(new, self._run(program, text))  # not chance


def _plain_outside_strings(program: Program) -> str:
    """A curly quote inside a string may be one that it means to print."""
    pairs = zip(program.source, code_of(program.source, program.language), strict=True)
    return "".join(made_plain(own) if own == code else own for own, code in pairs)


def _alike(a: Run, b: Run) -> bool:
    return (a.output, a.fault, a.why) == (b.output, b.fault, b.why)
