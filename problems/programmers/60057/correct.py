from itertools import groupby


def compressed_length(s, unit):
    length = 0
    for piece, run in groupby(s[at : at + unit] for at in range(0, len(s), unit)):
        count = len(list(run))
        length += len(piece)
        if count > 1:
            length += len(str(count))
    return length


def solution(s):
    return min(compressed_length(s, unit) for unit in range(1, len(s) // 2 + 2))
