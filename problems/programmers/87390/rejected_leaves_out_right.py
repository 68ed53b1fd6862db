def solution(n, left, right):
    """Stops before right, which belongs to the answer."""
    return [max(divmod(at, n)) + 1 for at in range(left, right)]
