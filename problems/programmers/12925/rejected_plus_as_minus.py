def solution(s):
    """Takes any sign for a minus."""
    return int(s) if s[0].isdigit() else -int(s[1:])
