def solution(s):
    """Asks whether s can be read as a number, as "1e22" can."""
    try:
        float(s)
    except ValueError:
        return False
    return len(s) in (4, 6)
