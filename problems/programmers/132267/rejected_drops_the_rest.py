def solution(a, b, n):
    """Forgets the bottles that are left over from each trade."""
    received = 0
    while n >= a:
        n = n // a * b
        received += n
    return received
