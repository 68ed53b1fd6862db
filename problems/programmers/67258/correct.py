from collections import Counter


def solution(gems):
    """For each end, the start moves past every gem that appears again before it."""
    kinds = len(set(gems))
    held = Counter()
    best, start = [1, len(gems)], 0
    for end, gem in enumerate(gems):
        held[gem] += 1
        while held[gems[start]] > 1:
            held[gems[start]] -= 1
            start += 1
        if len(held) == kinds and end - start < best[1] - best[0]:
            best = [start + 1, end + 1]
    return best
