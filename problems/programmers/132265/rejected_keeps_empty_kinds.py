from collections import Counter


def solution(topping):
    """Leaves a kind in the right side's table after its count falls to 0."""
    left, right = set(), Counter(topping)
    fair = 0
    for kind in topping:
        left.add(kind)
        right[kind] -= 1
        if len(left) == len(right):
            fair += 1
    return fair
