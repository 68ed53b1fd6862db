def solution(name):
    """The cursor leaves out one run of As, and turns back at most once."""
    changes = sum(min(ord(c) - ord("A"), ord("Z") - ord(c) + 1) for c in name)
    size = len(name)
    moves = size - 1
    for right in range(size):
        after = right + 1
        while after < size and name[after] == "A":
            after += 1
        left = size - after
        moves = min(moves, 2 * right + left, 2 * left + right)
    return changes + moves
