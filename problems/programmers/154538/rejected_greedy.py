def solution(x, y, n):
    """Divides whenever it can, though subtracting first may be shorter."""
    steps = 0
    while y > x:
        if y % 3 == 0 and y // 3 >= x:
            y //= 3
        elif y % 2 == 0 and y // 2 >= x:
            y //= 2
        else:
            y -= n
        steps += 1
    return steps if y == x else -1
