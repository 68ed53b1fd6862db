def solution(n):
    """Divides while n is above 3, and so takes a 3 that is left for one digit."""
    flipped = 0
    while n > 3:
        n, digit = divmod(n, 3)
        flipped = flipped * 3 + digit
    return flipped * 3 + n
