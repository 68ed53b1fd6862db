def solution(t, p):
    """Numbers of the same length compare as their texts do."""
    return sum(t[at : at + len(p)] <= p for at in range(len(t) - len(p) + 1))
