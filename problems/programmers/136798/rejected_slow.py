def solution(number, limit, power):
    """Tries every divisor of every knight's number."""
    total = 0
    for knight in range(1, number + 1):
        count = sum(knight % divisor == 0 for divisor in range(1, knight + 1))
        total += power if count > limit else count
    return total
