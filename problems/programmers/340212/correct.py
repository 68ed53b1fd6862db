def solution(diffs, times, limit):
    """A higher level is never slower, so the least that will do can be searched for."""
    spare = limit - sum(times)
    retries = [(diffs[at], times[at - 1] + times[at]) for at in range(1, len(diffs))]
    low, high = 1, max(diffs)
    while low < high:
        level = (low + high) // 2
        lost = sum((diff - level) * time for diff, time in retries if diff > level)
        if lost <= spare:
            high = level
        else:
            low = level + 1
    return low
