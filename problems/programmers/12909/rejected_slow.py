def solution(s):
    """Searches from the start again after each pair that it removes."""
    at = 0
    while at < len(s) - 1:
        if s[at] == "(" and s[at + 1] == ")":
            s = s[:at] + s[at + 2 :]
            at = 0
        else:
            at += 1
    return not s
