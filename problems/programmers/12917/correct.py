def solution(s):
    """Capitals have lower codes than small letters, which is the order wanted."""
    return "".join(sorted(s, reverse=True))
