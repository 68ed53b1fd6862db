def solution(distance, rocks, n):
    """Never measures the gap from the last rock to the end."""
    rocks.sort()
    low, high = 1, distance
    while low < high:
        middle = (low + high + 1) // 2
        removed = last = 0
        for rock in rocks:
            if rock - last < middle:
                removed += 1
            else:
                last = rock
        if removed <= n:
            low = middle
        else:
            high = middle - 1
    return low
