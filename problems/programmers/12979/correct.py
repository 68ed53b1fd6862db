from math import ceil


def solution(n, stations, w):
    """Covers each gap on its own. A station just out of reach closes the last one."""
    added = covered_to = 0
    for station in [*stations, n + w + 1]:
        gap = max(station - w - 1 - covered_to, 0)
        added += ceil(gap / (2 * w + 1))
        covered_to = station + w
    return added
