def solution(n, costs):
    """Builds the cheapest bridges first, skipping any within one group of islands."""
    group = list(range(n))
    total = 0
    for a, b, cost in sorted(costs, key=lambda bridge: bridge[2]):
        kept, merged = group[a], group[b]
        if kept != merged:
            group = [kept if each == merged else each for each in group]
            total += cost
    return total
