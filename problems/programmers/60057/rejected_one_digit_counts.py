from itertools import groupby


def solution(s):
    """Gives every count one digit, even from 10 on."""
    lengths = []
    for unit in range(1, len(s) + 1):
        runs = groupby(s[at : at + unit] for at in range(0, len(s), unit))
        lengths.append(sum(len(piece) + (len(list(run)) > 1) for piece, run in runs))
    return min(lengths)
