import math


def solution(N, road, K):
    """Lets a later road between two towns overwrite a shorter one."""
    hours = {}
    for a, b, c in road:
        hours[a, b] = hours[b, a] = c
    best = [math.inf, 0] + [math.inf] * (N - 1)
    for _ in range(N):
        for (a, b), c in hours.items():
            best[b] = min(best[b], best[a] + c)
    return sum(time <= K for time in best)
