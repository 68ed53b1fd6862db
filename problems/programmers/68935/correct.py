def solution(n):
    """Digits come off the low end of n, and go onto the low end of the answer."""
    flipped = 0
    while n:
        n, digit = divmod(n, 3)
        flipped = flipped * 3 + digit
    return flipped
