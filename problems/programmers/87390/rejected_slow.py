def solution(n, left, right):
    """Goes through the whole table."""
    kept = []
    for row in range(n):
        for column in range(n):
            if left <= row * n + column <= right:
                kept.append(max(row, column) + 1)
    return kept
