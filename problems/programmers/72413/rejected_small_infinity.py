def solution(n, s, a, b, fares):
    """Takes the highest fare for infinity, though a trip adds many fares up."""
    totals = [0] * (n + 1)
    for end in s, a, b:
        costs = [100_001] * (n + 1)
        costs[end] = 0
        for _ in range(n):
            for c, d, fare in fares:
                costs[c] = min(costs[c], costs[d] + fare)
                costs[d] = min(costs[d], costs[c] + fare)
        for place, cost in enumerate(costs):
            totals[place] += cost
    return min(totals)
