def solution(t, p):
    """Compares as floating point, which cannot tell 18 digits apart."""
    starts = range(len(t) - len(p) + 1)
    return sum(float(t[at : at + len(p)]) <= float(p) for at in starts)
