def solution(s):
    """Sorts each capital beside its small letter."""
    return "".join(sorted(s, key=str.lower, reverse=True))
