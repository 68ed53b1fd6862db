def solution(a, b):
    """index() finds the first place of a value that repeats."""
    return sum(x * b[a.index(x)] for x in a)
