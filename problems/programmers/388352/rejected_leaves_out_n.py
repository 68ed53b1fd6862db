from itertools import combinations


def solution(n, q, ans):
    """Never puts n itself into a code."""
    codes = combinations(range(1, n), 5)
    for guess, hits in zip(map(set, q), ans, strict=True):
        codes = [code for code in codes if len(guess.intersection(code)) == hits]
    return len(codes)
