def solution(n):
    """Fills a table for every distance up to n."""
    costs = [0]
    for distance in range(1, n + 1):
        costs.append(costs[distance // 2] + distance % 2)
    return costs[n]
