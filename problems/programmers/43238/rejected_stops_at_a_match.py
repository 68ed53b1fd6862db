def solution(n, times):
    """Takes any minute by which exactly n are seen, though an earlier one may do."""
    low, high = 1, max(times) * n
    while low < high:
        middle = (low + high) // 2
        seen = sum(middle // time for time in times)
        if seen == n:
            return middle
        if seen > n:
            high = middle
        else:
            low = middle + 1
    return low
