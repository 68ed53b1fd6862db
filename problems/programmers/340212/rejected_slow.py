def solution(diffs, times, limit):
    """Tries every level in turn."""
    for level in range(1, max(diffs)):
        total = sum(times)
        for at, diff in enumerate(diffs):
            total += max(diff - level, 0) * (times[at - 1] + times[at])
        if total <= limit:
            return level
    return max(diffs)
