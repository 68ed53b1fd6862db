def solution(info, n, m):
    """A knapsack: B's traces are the weight, and those that A is spared the worth."""
    spared = [0] * m
    for a, b in info:
        for room in range(m - 1, b - 1, -1):
            spared[room] = max(spared[room], spared[room - b] + a)
    traces = sum(a for a, _ in info) - spared[-1]
    return traces if traces < n else -1
