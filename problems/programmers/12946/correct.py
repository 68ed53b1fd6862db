def moves(discs, start, spare, goal):
    if not discs:
        return []
    clear = moves(discs - 1, start, goal, spare)
    restack = moves(discs - 1, spare, start, goal)
    return [*clear, [start, goal], *restack]


def solution(n):
    """The largest disc moves once, while all the others wait on the spare peg."""
    return moves(n, 1, 2, 3)
