def solution(info, n, m):
    """Gives B the items with the best ratio first, which may waste B's room."""
    traces = 0
    for a, b in sorted(info, key=lambda item: item[1] / item[0]):
        if b < m:
            m -= b
        else:
            traces += a
    return traces if traces < n else -1
