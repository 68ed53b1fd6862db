def solution(s):
    """split() with no argument drops repeated spaces, and those at the ends."""
    return " ".join(word.capitalize() for word in s.split())
