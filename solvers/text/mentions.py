"""The problems that a text names, by a link or by a labelled number.

A bare number never names one: in code it is a constant, and in talk an input."""

import re

BUILT_IN = {
    "programmers/42895": "nexpr",
    "boj/4370": "mulgame",
    "uva/847": "mulgame",
    "poj/2505": "mulgame",
    "uva/10152": "turtles",
}

# What stands before a problem's number at each site: its links, then its names.
_SITES = {
    "boj": r"(?:acmicpc\.net|testcase\.ac)/problems?|boj\.kr|noj\.am"
    r"|boj|baekjoon(?: online judge)?|백준(?: ?온라인 ?저지| ?알고리즘)?",
    "programmers": r"courses/30/lessons|programmers|프로그래머스",
    "uva": r"onlinejudge\.org/external/\d{1,3}/p?|uva",
    "poj": r"poj\.org/problem\?id=|poj",
}
# "백준 1260", "[BOJ] #1260", "boj/1260", "BOJ_1260", "백준 문제 1260". Not "백준 3시".
_LABELLED = re.compile(
    r"(?i)(?<![a-z])(?:"
    + "|".join(f"(?P<{site}>{before})" for site, before in _SITES.items())
    + r")[] _/:#.-]{0,3}(?:(?:problem|no\.?|문제)[ :#]{0,3})?"
    + r"0{0,3}(?P<number>\d{3,6})(?!\d)"
)
# "1260번". But 번 also counts times and numbers things, most often with a round number.
_COUNTED = (
    "째|씩|반복|돌|넣|이상|이하|정도|까지|넘|만큼|실행|해[도봐]|노드|정점|인덱스|원소"
)
_NUMBERED = re.compile(
    rf"(?m)(?<![\d,.=])(\d{{4,6}})(?:(?<!000) ?번(?! ?(?:{_COUNTED}))"
    r"| ?번(?= ?(?:문제|:|$)))"
)
_NOT_BAEKJOONS = {"42895": "programmers/42895", "10152": "uva/10152"}


def mentioned(text: str) -> list[str]:
    """Their ids, such as `boj/1260`."""
    ids = [
        f"{next(site for site in _SITES if found[site])}/{found['number']}"
        for found in _LABELLED.finditer(text)
    ]
    ids = ids or [_NOT_BAEKJOONS.get(n, f"boj/{n}") for n in _NUMBERED.findall(text)]
    return list(dict.fromkeys(ids))
