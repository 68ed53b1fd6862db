def solution(n):
    """Tries every smaller number as a divisor."""
    return sum(all(x % d for d in range(2, x)) for x in range(2, n + 1))
