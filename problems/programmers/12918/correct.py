def solution(s):
    """Both the length and every character must be right."""
    return len(s) in (4, 6) and s.isdigit()
