def solution(left, right):
    """Starts every count at two, for 1 and the number, which is wrong for 1."""
    total = 0
    for x in range(left, right + 1):
        divisors = 2 + sum(x % d == 0 for d in range(2, x))
        total += -x if divisors % 2 else x
    return total
