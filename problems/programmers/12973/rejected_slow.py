def solution(s):
    """Builds the string anew after each pair."""
    at = 0
    while at < len(s) - 1:
        if s[at] == s[at + 1]:
            s = s[:at] + s[at + 2 :]
            at = max(at - 1, 0)
        else:
            at += 1
    return int(not s)
