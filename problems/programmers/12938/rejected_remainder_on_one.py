def solution(n, s):
    """Adds the whole remainder to one number, where it should be spread."""
    if s < n:
        return [-1]
    return [s // n] * (n - 1) + [s // n + s % n]
