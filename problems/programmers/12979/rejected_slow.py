def solution(n, stations, w):
    """Visits every flat."""
    reach_starts = {max(station - w, 1): station + w for station in stations}
    added = covered_to = 0
    for flat in range(1, n + 1):
        covered_to = max(covered_to, reach_starts.get(flat, 0))
        if flat > covered_to:
            added += 1
            covered_to = flat + 2 * w
    return added
