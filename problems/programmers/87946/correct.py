def solution(k, dungeons):
    """Taking first those that need the most to be left over never hurts."""
    outcomes = [(0, k)]
    for needed, spent in sorted(dungeons, key=lambda pair: pair[1] - pair[0]):
        outcomes += [
            (count + 1, left - spent) for count, left in outcomes if left >= needed
        ]
    return max(count for count, _ in outcomes)
