"""`judgebot judge`, on real programs and with real compilers."""

import json
import os
import pty
import re
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from bot.features.judge import Submission
from bot.views import VIEWS
from solvers.judging.runs import Ending, Run
from solvers.judging.trial import try_program
from solvers.judging.verdict import Result
from tests.programs import MULGAME_C, MULGAME_PY, NEXPR_PY, OTHERS, PYTHON, TURTLES_PY
from tests.samples import PROBLEMS
from tests.standin import ROOT
from tests.wrong_programs import PROGRAMS

TOOLS = {".c": "gcc", ".cc": "g++", ".cpp": "g++", ".java": "javac", ".js": "node"}
SAMPLES = PYTHON | OTHERS


@pytest.fixture
def judge(judgebot, tmp_path):
    def run(sample, *options, encoding="utf-8", **env):
        if (tool := TOOLS.get(Path(sample.file).suffix)) and not shutil.which(tool):
            pytest.skip(f"{tool} is not installed")
        (tmp_path / sample.file).write_bytes(sample.source.encode(encoding))
        (tmp_path / "tmp").mkdir(exist_ok=True)
        env = {"PATH": os.environ["PATH"], "TMPDIR": str(tmp_path / "tmp"), **env}
        done = judgebot("judge", sample.file, *options, env=env)
        assert {path.name for path in tmp_path.rglob("*")} == {sample.file, "tmp"}  # nothing is left behind
        return done

    return run


@pytest.mark.parametrize("name", SAMPLES)
def test_the_verdict_the_cause_and_the_smallest_counterexample(judge, name):
    sample = SAMPLES[name]
    done = judge(sample, "--json")
    found = json.loads(done.out)
    assert (found["problem"], found["verdict"], *found["causes"]) == (
        sample.problem,
        sample.verdict,
        *sample.causes,
    )
    assert done.returncode == {"accepted": 0, "unfinished": 2}.get(sample.verdict, 1)
    if sample.smallest:
        assert found["counterexample"]["input"] == sample.smallest
    if sample.said:
        assert re.search(sample.said, judge(sample).out)


@pytest.mark.parametrize("name", SAMPLES)
def test_the_text_alone_tells_the_language_and_the_problem(name):
    sample = SAMPLES[name]
    submission = Submission.read(sample.source, "message.txt")
    assert submission.language == Submission.read(sample.source, sample.file).language
    assert submission.problems(VIEWS) == [sample.problem]


@pytest.mark.parametrize("encoding", ["cp949", "utf-16", "utf-8-sig"])
def test_a_source_is_decoded_as_an_input_is(judge, encoding):
    sample = MULGAME_PY.changed("import sys", "import sys  # 곱셈 게임\r")
    assert judge(sample, "--lang", "ko", encoding=encoding).out.startswith("맞았습니다 · mulgame")


def test_where_the_source_does_not_decide_it_asks(judge):
    sample = MULGAME_PY._replace(source="print(int(input()))")
    asked = judge(sample)
    assert asked.returncode == 2 and "--problem" in asked.err
    assert judge(sample, "--problem", "mulgame").out.startswith("Wrong answer · mulgame")


def test_a_missing_compiler_is_named(judge):
    done = judge(MULGAME_C, PATH="/nowhere")
    assert done.returncode == 2 and "'gcc'" in done.err


def test_any_command_that_reads_the_file_format(judgebot, tmp_path):
    (tmp_path / "t.py").write_text(TURTLES_PY.source + "open('litter', 'w')")
    (tmp_path / "n.py").write_text(NEXPR_PY.source + "print(solution(*map(int, input().split())))")
    for problem, file in ("turtles", "t.py"), ("nexpr", "./n.py"):
        assert judgebot("judge", "--problem", problem, "--", sys.executable, "-S", file).returncode == 0
    assert sorted(path.name for path in tmp_path.iterdir()) == ["n.py", "t.py"]
    assert "'no-such-tool'" in judgebot("judge", "--problem", "nexpr", "--", "no-such-tool").err
    assert "own permissions" in " ".join(judgebot("judge", "--help").out.split())


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", pid], capture_output=True, text=True).stdout
    return bool(state.strip()) and "Z" not in state


@pytest.mark.parametrize("how", [None, signal.SIGINT, signal.SIGTERM])
def test_the_whole_group_is_killed_at_the_limit_and_on_a_signal(tmp_path, how):
    noted, (reader, terminal) = tmp_path / "pids", pty.openpty()
    command = [sys.executable, "-m", "bot", "judge", "--problem", "mulgame", "--"]
    with subprocess.Popen(
        [*command, "sh", "-c", f"sleep 100 & echo $! >> {noted}; wait"],
        env=os.environ | {"PYTHONPATH": str(ROOT), "TMPDIR": str(tmp_path)},
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=terminal,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while how and not (noted.exists() and noted.read_text()):
            time.sleep(0.02)
        if how:
            process.send_signal(how)
        out, _ = process.communicate(timeout=60)
    assert (process.returncode, out[:10]) == ((130, b"") if how else (1, b"Time limit"))
    assert not any(map(is_running, noted.read_text().split())) and list(tmp_path.iterdir()) == [noted]
    assert b"Judging: run 1" in os.read(reader, 1000)


@pytest.mark.parametrize("name", ["mulgame", "turtles"])
@pytest.mark.parametrize("bugs", [(), ("reads_one_case",), ("overflow_32_bits",), ("not_shortest",)])
def test_every_file_keeps_to_the_statement(name, bugs):
    def runner(text):
        parsed = PROBLEMS[name].read(text)
        assert not parsed.notes
        if name == "mulgame":
            assert len(parsed.cases) <= 30 and max(parsed.cases) < 2**32 - 1
        else:
            assert all(case.start for case in parsed.cases)
        seen.extend(parsed.cases)
        return Run(Ending.NORMAL, PROGRAMS[name](text, *bugs))

    seen = []
    if try_program(PROBLEMS[name], runner).result is Result.ACCEPTED:
        orders = {(tuple(a), tuple(b)) for a, b in seen if len(a) == 5} if name == "turtles" else None
        assert len(orders) >= 120 if orders else set(range(2, 400)) <= set(seen)


def test_a_tall_stack_is_narrowed_to_where_it_begins_to_fail():
    def runner(text):
        fits = all(len(case.start) <= 77 for case in PROBLEMS["turtles"].read(text).cases)
        return Run(Ending.NORMAL, PROGRAMS["turtles"](text)) if fits else Run(Ending.CRASH)

    (case,) = try_program(PROBLEMS["turtles"], runner).counterexample.cases
    assert len(case.start) == 78


def test_a_slow_function_is_left_once_its_cause_is_settled():
    asked = []
    verdict = try_program(
        PROBLEMS["nexpr"], lambda text: asked.append(text) or Run(Ending.NORMAL, "0\n", seconds=1)
    )
    assert verdict.causes == {"constant_answer"} and len(asked) < 15


def test_a_wrong_answer_outweighs_a_limit_and_a_limit_is_no_verdict():
    def runner(text, *bugs):
        answer = PROGRAMS["nexpr"](text, *bugs)
        return Run(Ending.OUR_LIMIT) if answer in ("8\n", "-1\n") else Run(Ending.NORMAL, answer)

    assert try_program(PROBLEMS["nexpr"], runner).result is Result.UNFINISHED
    verdict = try_program(PROBLEMS["nexpr"], lambda text: runner(text, "one_is_free"))
    assert (verdict.result, verdict.causes) == (Result.WRONG_ANSWER, {"one_is_free"})
