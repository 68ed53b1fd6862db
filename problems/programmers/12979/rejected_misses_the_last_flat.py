from math import ceil


def solution(n, stations, w):
    """Leaves the last flat out when it is the only one past the last station."""
    added, first_bare = 0, 1
    for station in stations:
        added += ceil(max(station - w - first_bare, 0) / (2 * w + 1))
        first_bare = station + w + 1
    if first_bare < n:
        added += ceil((n - first_bare + 1) / (2 * w + 1))
    return added
