def solution(name):
    """Always goes to the nearest letter that is left, which may lead away."""
    presses = sum(min(ord(c) - ord("A"), ord("Z") - ord(c) + 1) for c in name)
    size = len(name)
    left = {at for at in range(size) if name[at] != "A"}
    cursor = 0
    while left:
        moves, cursor = min(
            (min((at - cursor) % size, (cursor - at) % size), at) for at in left
        )
        presses += moves
        left.remove(cursor)
    return presses
