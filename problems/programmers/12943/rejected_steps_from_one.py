def solution(num):
    """Takes a step before it looks, even where the number is 1 already."""
    for steps in range(1, 501):
        num = 3 * num + 1 if num % 2 else num // 2
        if num == 1:
            return steps
    return -1
