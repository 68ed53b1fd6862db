def solution(s):
    """With neither letter both counts are 0, and so equal."""
    return s.lower().count("p") == s.lower().count("y")
