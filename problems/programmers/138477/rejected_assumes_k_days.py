def solution(k, score):
    """Fills the first k days without checking that there are so many."""
    lowest = [min(score[: day + 1]) for day in range(k)]
    for day in range(k, len(score)):
        lowest.append(sorted(score[: day + 1])[-k])
    return lowest
