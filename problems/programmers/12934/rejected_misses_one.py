def solution(n):
    """Looks for the root below n, though 1 is its own."""
    for root in range(1, n):
        if root * root == n:
            return (root + 1) ** 2
        if root * root > n:
            break
    return -1
