def solution(triangle):
    """Steps to the larger neighbour, without looking further down."""
    total, at = triangle[0][0], 0
    for row in triangle[1:]:
        if row[at + 1] > row[at]:
            at += 1
        total += row[at]
    return total
