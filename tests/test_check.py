import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers import nexpr
from solvers.judging.check import Verdict, check, read_output
from solvers.judging.comparing import Presentation, Wrong
from tests.oracles import fewest_uses
from tests.samples import PROBLEMS, SAMPLES, numbered, reversal
from tests.wrong_programs import PROGRAMS

THREE_CASES = "3\n2\nA\nB\nA\nB\n3\nA\nB\nC\nC\nB\nA\n2\nA\nB\nB\nA\n"  # no moves; B, C; B


def verdict(name, output, text=None):
    problem = PROBLEMS[name]
    return check(problem, problem.read(text or SAMPLES[name][0]).cases, read_output(output))


@pytest.mark.parametrize(
    ("name", "output"),
    [
        ("nexpr", b"4\n3\n-1\n"),
        ("nexpr", b"4\r\n3\r\n-1"),
        ("nexpr", "4\r\n3\r\n-1\r\n".encode("utf-16")),
        ("nexpr", "\n  4\n3\n-1 \n\n"),
        ("nexpr", "```text\n4\n3\n-1\n```"),
        ("nexpr", "```4\n3\n-1```"),
        ("mulgame", b"Stan wins.\nOllie wins.\nStan wins.\n"),
        ("turtles", SAMPLES["turtles"][1].encode("cp949")),
        ("turtles", SAMPLES["turtles"][1].strip()),
    ],
)
def test_accepted(name, output):
    assert verdict(name, output) == Verdict(None)


@pytest.mark.parametrize(
    ("name", "output", "code", "line"),
    [
        ("nexpr", b"4\n3 \n-1\n", "trailing_space", 2),
        ("nexpr", b"\t4\n3\n-1\n", "leading_space", 1),
        ("nexpr", b"4\n3\n-1\n\n", "extra_blank", 4),
        ("nexpr", b"4 3 -1", "line_breaks", 1),
        ("nexpr", "```\n4\n\n3\n-1\n```", "extra_blank", 3),
        ("mulgame", b"Stan wins.\nOllie  wins.\nStan wins.\n", "inner_space", 2),
        ("turtles", "Mr. Bo\n\nMr. Bo\n거북이\n".encode(), "closing_blank", 5),
        ("turtles", "Mr. Bo\n\nMr. Bo\n거북이".encode(), "closing_blank", 5),
        ("turtles", "Mr. Bo\nMr. Bo\n거북이", "missing_blank", 2),
    ],
)
def test_a_presentation_error_says_which_and_where(name, output, code, line):
    assert verdict(name, output).fault == Presentation(code, line)


@pytest.mark.parametrize(
    ("name", "text", "output", "counts", "first"),
    [
        ("nexpr", None, b"4\n2\n8\n", (2, 0, 0), 1),
        ("nexpr", None, b"4\n", (2, 2, 0), 1),
        ("nexpr", None, b"", (3, 3, 0), 0),
        ("nexpr", None, b"43\n-1\n", (3, 1, 0), 0),
        ("nexpr", None, b"4\n3\n-1\n7\n7\n", (0, 0, 2), None),
        ("nexpr", None, b"4\n3\n-1\n\x1a", (0, 0, 1), None),
        ("nexpr", None, b"Output\n4\n3\n-1\n", (3, 0, 1), 0),
        ("nexpr", None, b"```\n4\n3\n-1\n```\n", (3, 0, 2), 0),
        ("nexpr", None, "4\n3\u200b\n-1\n".encode(), (1, 0, 0), 1),
        ("mulgame", None, b"Stan wins.\nDonghyuk wins.\nStan wins.\n", (1, 0, 0), 1),
        ("mulgame", None, b"baekjoon wins.\nDonghyuk wins.\nBaekjoon wins\n", (2, 0, 0), 0),
        ("turtles", THREE_CASES, b"\nB\n\nB\n\n", (1, 0, 0), 1),
        ("turtles", THREE_CASES, b"\nB\nC\n\n", (1, 1, 0), 2),
        ("turtles", THREE_CASES, b"B\nC\nA\n", (1, 0, 0), 2),
        ("turtles", THREE_CASES, b"B\nC\n\n\n\nA\n", (1, 0, 0), 2),
        ("turtles", THREE_CASES, "B\nC\n\nA", (1, 0, 0), 2),
        ("turtles", THREE_CASES, "A\n\nB\nC\n\nB", (1, 0, 0), 0),
        ("turtles", THREE_CASES, b"B\nA\nB\nA\n", (1, 0, 1), 1),
        ("turtles", None, b"Mr. Bo\nMr. Bo\n", (1, 0, 0), 1),
        ("turtles", "0", "A", (0, 0, 1), None),
    ],
)
def test_a_wrong_answer_counts_the_cases_that_differ(name, text, output, counts, first):
    wrong = verdict(name, output, text).fault
    assert (wrong.differing, wrong.missing, wrong.extra.count) == counts
    assert (wrong.first and wrong.first.index) == first


def test_a_pasted_line_is_numbered_as_it_was_pasted():
    assert verdict("turtles", "B \nC\n\nB", THREE_CASES).fault == Presentation("trailing_space", 1)


def test_a_long_case_is_shown_from_where_it_goes_wrong():
    names = numbered(100)
    first = verdict("turtles", "\n".join([*names[1:60], "X", *names[61:]]), reversal(names)).fault.first
    assert (first.skipped, first.expected.lines[0], first.given.lines[0]) == (59, "T060", "X")


@given(st.lists(st.sampled_from(["B", "C", "\n", "\n", " "]), max_size=12).map("".join), st.booleans())
def test_only_the_judges_output_is_accepted_and_every_other_is_explained(text, pasted):
    fault = verdict("turtles", text if pasted else text.encode(), THREE_CASES).fault
    assert (fault is None) == (text.strip() == "B\nC\n\nB" if pasted else text == "\nB\nC\n\nB\n\n")
    if isinstance(fault, Wrong):
        assert fault.differing or fault.extra.count


@pytest.mark.parametrize("name", PROBLEMS)
def test_a_right_program_is_accepted_on_the_tricky_cases(name):
    text = PROBLEMS[name].cases()
    output = PROGRAMS[name](text)
    assert verdict(name, output.encode(), text) == verdict(name, output, text) == Verdict(None)
    assert len(output.replace("\n", "\r\n")) < 4000
    assert not PROBLEMS[name].read(text).notes  # within the judge's limits


@pytest.mark.parametrize(
    ("name", "bug"), [(name, bug) for name in PROBLEMS for bug in PROBLEMS[name].mistakes]
)
def test_the_tricky_cases_name_exactly_the_mistake_made(name, bug):
    text = PROBLEMS[name].cases()
    output = PROGRAMS[name](text, bug)
    assert verdict(name, output.encode(), text).causes == [bug]
    if bug != "blank_lines_only_between":  # pasting hides it
        assert verdict(name, output, text).causes == [bug]


def test_a_raised_cap_fails_the_tricky_cases_too():
    text = PROBLEMS["nexpr"].cases()
    assert verdict("nexpr", PROGRAMS["nexpr"](text, "capped_values", 100_000), text).fault


def test_a_cause_is_found_under_uvas_names_too():
    assert verdict("mulgame", b"Ollie wins.\n", "9").causes == ["strictly_greater"]


def test_no_cause_is_claimed_unless_it_gives_the_whole_output():
    assert verdict("nexpr", b"7\n5\n", "3 170\n5 5").causes == []
    assert verdict("nexpr", b"4 \n3\n-1\n").causes == []
    assert verdict("nexpr", b"5\n", "9 4").causes == [
        "no_parentheses",
        "real_division",
        "only_exact_division",
    ]


def test_the_nexpr_mistakes_are_wrong_as_often_as_measured():
    everything = [(digit, number) for digit in range(1, 10) for number in range(1, 32001)]
    right = list(nexpr.PROBLEM.solve(everything))
    wrong = [sum(map(str.__ne__, right, solve(everything))) for solve in nexpr.PROBLEM.mistakes.values()]
    assert wrong == [40_774, 10_284, 10_182, 1_836, 1_040, 399, 17, 9]


def test_the_nexpr_cases_cover_every_count_and_operator():
    cases = nexpr.PROBLEM.read(nexpr.PROBLEM.cases()).cases
    assert {fewest_uses(digit, 9).get(number) for digit, number in cases} == {*range(1, 10), None}
    assert {(1, 1), (9, 1), (1, 32000), (9, 32000)} <= set(cases)
    assert {"+", "-", "*", "/", ""} <= {re.sub(r"[\d ]", "", str(nexpr.shortest(*case))) for case in cases}


def test_the_mulgame_cases_stand_on_both_sides_of_every_boundary():
    cases = set(map(int, PROBLEMS["mulgame"].cases().split()))
    ends = {end for k in range(7) for end in (9 * 18**k, 18 ** (k + 1))} | {2**31 - 1}
    assert ends | {end + 1 for end in ends} <= cases
    assert (min(cases), max(cases)) == (2, 2**32 - 1)


def test_the_turtles_cases_hold_the_extremes():
    cases = PROBLEMS["turtles"].read(PROBLEMS["turtles"].cases()).cases
    assert {0, 1, 200} <= {len(start) for start, _ in cases}
    assert {
        "sorted" if a == b else "reversed" if a == b[::-1] else "" for a, b in cases if len(a) == 200
    } >= {"sorted", "reversed"}
    assert max(len(name) for start, _ in cases for name in start) == 80
