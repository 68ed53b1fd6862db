def solution(n):
    """Adds up every run, even those that are far past n."""
    ways = 0
    for first in range(1, n + 1):
        for last in range(first, n + 1):
            if sum(range(first, last + 1)) == n:
                ways += 1
    return ways
