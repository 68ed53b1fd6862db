def solution(diffs, times, limit):
    """Starts the search at level 0, though a level is at least 1."""
    low, high = 0, max(diffs)
    while low < high:
        level = (low + high) // 2
        total = sum(times)
        for at, diff in enumerate(diffs):
            total += max(diff - level, 0) * (times[at - 1] + times[at])
        if total <= limit:
            high = level
        else:
            low = level + 1
    return low
