def solution(n):
    """Drops the last letter where n is odd."""
    return "수박" * (n // 2)
