def solution(info, n, m):
    """Tries both thieves for every item, and remembers nothing."""

    def least(at, a, b):
        if a >= n or b >= m:
            return n
        if at == len(info):
            return a
        return min(least(at + 1, a + info[at][0], b), least(at + 1, a, b + info[at][1]))

    traces = least(0, 0, 0)
    return traces if traces < n else -1
