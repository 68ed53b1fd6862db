def solution(n, times):
    """Searches for the first minute by which the desks can have seen n people."""
    low, high = 1, min(times) * n
    while low < high:
        middle = (low + high) // 2
        if sum(middle // time for time in times) >= n:
            high = middle
        else:
            low = middle + 1
    return low
