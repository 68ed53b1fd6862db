"""Runs a built program in a jail: on one case, or on many in few processes."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from bot.running import warm
from bot.running.building import build, built_by, needs_a_newer_tool
from bot.running.calling import arguments_in
from bot.running.calling.c import lengths_of, needs_lengths
from bot.running.endings import interpreted, out_of_memory
from bot.running.jail import MEGABYTE, SPARE_MEGABYTES, Files, Jail
from bot.running.languages import LANGUAGES
from bot.running.languages.language import FILES, Built, opened
from bot.running.precompiling import compiled_driver
from bot.running.program import Leniency, Program
from bot.running.sites import site_of
from bot.running.warm import Call, Warmth
from solvers.judging.task import Case, Limits, Run
from solvers.judging.verdict import Caveat, Result
from solvers.text.stored import Text

__all__ = ["Built", "Call", "JailExecutor", "Warmth", "build", "run", "run_many"]


@dataclass
class JailExecutor:
    """The `Executor` for all five languages. It remembers what it has built."""

    jail: Jail
    _built: dict[Program, tuple[Built | Run, str]] = field(default_factory=dict)
    _warmth: dict[Program, Warmth] = field(default_factory=lambda: defaultdict(Warmth))

    def run(self, program: Program, case: Case, limits: Limits, deadline: float) -> Run:
        return next(self.run_many(program, [case], limits, deadline))

    def run_many(
        self, program: Program, cases: Iterable[Case], limits: Limits, deadline: float
    ) -> Iterator[Run]:
        if program not in self._built:
            self._built[program] = built_by(self.jail, program, deadline)
        built, runtime = self._built[program]
        if isinstance(built, Run):
            yield from (built for _ in cases)
            return
        warnings = []
        if runtime and runtime not in site_of(program.site).runtimes:
            warnings.append(Caveat("other_version"))
        started = _Started(self.jail, program, built, limits, deadline)
        calls = map(Call, cases)
        for ran in self._warmth[program].runs(calls, started.batch, started.alone):
            yield replace(ran, warnings=warnings) if warnings else ran


def run(
    jail: Jail,
    program: Program,
    built: Built,
    call: Call,
    limits: Limits,
    deadline: float,
) -> Run:
    """In a process of its own."""
    return _Started(jail, program, built, limits, deadline).alone(call)


def run_many(
    jail: Jail,
    program: Program,
    built: Built,
    calls: Iterable[Call],
    limits: Limits,
    deadline: float,
    warmth: Warmth | None = None,
) -> Iterator[Run]:
    """For a library's own program. A validator or a checker says no by failing, so here
    a Python script's exit status and exception are believed as they come in a batch.

    Keep one `warmth` for a program, or each call finds anew that it cannot run warm."""
    started = _Started(jail, program, built, limits, deadline, believes_failures=True)
    return (warmth or Warmth()).runs(calls, started.batch, started.alone)


@dataclass
class _Started:
    """A built program with its limits, and the two ways to start it."""

    jail: Jail
    program: Program
    built: Built
    limits: Limits
    deadline: float
    believes_failures: bool = False

    def __post_init__(self) -> None:
        self.language = LANGUAGES[self.program.language]
        more = self.language.runtimes_for(self.program)[0].more_megabytes
        self.limits = replace(self.limits, megabytes=self.limits.megabytes + more)
        self.uncounted = self.language.beside_the_heap
        self.cap = self.jail.megabytes - self.uncounted
        self.megabytes = min(self.limits.megabytes, self.cap)

    def alone(self, call: Call) -> Run:
        program, text = self.program, call.case.input
        room = self.megabytes + self.uncounted
        if self.language.declared(self.built) > SPARE_MEGABYTES + room:
            # It could not even be loaded, which would show as SIGSEGV.
            return Run("", *out_of_memory(self.limits, self.limits.megabytes))
        command = self.language.start(program, self.built, room)
        command = replace(command, words=[*command.words, *call.arguments])
        given = Limits(self.limits.seconds, room, self._longest_output(call))
        files: dict[str, bytes | Text | Path] = {**self.built, **call.files}
        if program.language == "javascript":  # which people tell to read "dev/stdin"
            files["dev"] = Path("/dev")
        if Leniency.READS in program.leniencies:
            files["input.txt"] = text
        if Leniency.WRITES in program.leniencies or program.function:
            command = replace(command, keep="output.txt")
        if program.function:
            text, answer = arguments_in(text), call.case.answer
            # Its prints are dropped, and its driver has time to read and write.
            spare_seconds = (len(text) + len(answer)) // MEGABYTE
            given = Limits(given.seconds + spare_seconds, room, output=0)
            if lengths := self._lengths(call):
                files["judgebot.lengths"] = lengths
        ran = self.jail.execute(command, files, text, given, self.deadline)
        return self._interpreted(ran)

    def batch(self, calls: Sequence[Call]) -> list[Run | None]:
        """The runs of as many calls as one process gets through; see warm.py."""
        program, room = self.program, self.megabytes // 2 + self.uncounted
        if program.leniencies & FILES:
            return []
        if program.language != "python" and any(c.arguments or c.files for c in calls):
            return []
        if not (start := self.language.start_warm(program, self.built, room)):
            return []
        driver, command = start
        files: Files = {
            **self.built,
            **driver,
            **compiled_driver(self.jail, self.language.warm_build()),
            **warm.files_for(calls, is_a_function=bool(program.function)),
            "judgebot.all_lengths": warm.joined(map(self._lengths, calls)),
        }
        command = replace(command, keep=warm.RESULTS)
        given = Limits(warm.SECONDS, room, output=0)
        ended = self.jail.execute(command, files, "", given, self.deadline)
        # The jail looks at memory only now and then, so a case may have slipped by.
        if warm.RESULTS not in ended.made or ended.megabytes > 1.5 * room:
            return []
        with opened(ended.made[warm.RESULTS]) as file:
            runs = warm.runs_in(file.read(warm.LONGEST_RESULTS), ended)
        return [self._believed(c, ran) for c, ran in zip(calls, runs, strict=False)]

    def _lengths(self, call: Call) -> str:
        """Of the answer's arrays, for a function in C, whose own have none."""
        source, language = self.program.source, self.program.language
        function, answer = self.program.function, call.case.answer
        if function and answer and needs_lengths(source, language, function):
            return lengths_of(str(answer), function.returns)
        return ""

    def _believed(self, call: Call, ran: Run) -> Run | None:
        if ran.seconds > self.limits.seconds / 10:
            return None
        if len(str(ran.output).encode()) > self._longest_output(call) // 2:
            return None
        ran = self._interpreted(ran)
        says_no = self.believes_failures and ran.fault is Result.RUNTIME_ERROR
        return ran if says_no or not ran.fault else None

    def _longest_output(self, call: Call) -> int:
        return self.limits.output + 3 * len(call.case.answer)

    def _interpreted(self, ran: Run) -> Run:
        ran = interpreted(ran, self.program, self.limits, self.cap, self.uncounted)
        if ran.why and ran.why.code in ("compiler", "crash"):
            why = needs_a_newer_tool(self.jail, self.program, ran.why, self.deadline)
            if why:
                return replace(ran, fault=Result.UNFINISHED, why=why)
        return ran
