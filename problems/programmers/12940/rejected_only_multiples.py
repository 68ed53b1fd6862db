def solution(n, m):
    """Takes two numbers to have no common divisor unless one divides the other."""
    small, large = sorted([n, m])
    return [small, large] if large % small == 0 else [1, n * m]
