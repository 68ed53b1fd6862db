def solution(a, b):
    """Takes a to be the smaller."""
    return sum(range(a, b + 1))
