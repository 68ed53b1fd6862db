def solution(s):
    """Checks the ends and the counts, but not the order in between."""
    return s[0] == "(" and s[-1] == ")" and s.count("(") == s.count(")")
