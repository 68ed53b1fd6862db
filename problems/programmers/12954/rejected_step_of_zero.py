def solution(x, n):
    """Uses x as the step of a range, which may not be 0."""
    return list(range(x, x * (n + 1), x))
