def solution(n):
    """Loops while n is above 10, so a leading 10 counts as one digit."""
    total = 0
    while n > 10:
        total += n % 10
        n //= 10
    return total + n
