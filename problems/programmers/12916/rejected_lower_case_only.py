def solution(s):
    """Does not count the capitals."""
    return s.count("p") == s.count("y")
