def solution(s):
    """Starts one letter late where the length is even."""
    middle = len(s) // 2
    return s[middle] if len(s) % 2 else s[middle : middle + 2]
