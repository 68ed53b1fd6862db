def solution(storey):
    """Always goes down from a 5, whatever digit is before it."""
    stones = 0
    while storey:
        storey, digit = divmod(storey, 10)
        stones += min(digit, 10 - digit)
        if digit > 5:
            storey += 1
    return stones
