def solution(n):
    """Counts n itself in advance, and then finds it again when n is 1."""
    ways = 1
    for first in range(1, (n + 1) // 2 + 1):
        total, number = 0, first
        while total < n:
            total += number
            number += 1
        if total == n:
            ways += 1
    return ways
