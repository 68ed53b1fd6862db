def solution(a, b, n):
    """Each trade costs a - b bottles, and the last b bottles cannot be spent."""
    return (n - b) // (a - b) * b
