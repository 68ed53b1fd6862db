def solution(n, costs):
    """Skips a bridge if both islands have one, though they may not be joined."""
    touched = set()
    total = 0
    for a, b, cost in sorted(costs, key=lambda bridge: bridge[2]):
        if a not in touched or b not in touched:
            touched.update([a, b])
            total += cost
    return total
