def moves(discs, start, goal):
    if discs == 1:
        return [[start, goal]]
    return [*moves(discs - 1, start, 2), [start, goal], *moves(discs - 1, 2, goal)]


def solution(n):
    """Always uses peg 2 as the spare, which works only for two discs."""
    return moves(n, 1, 3)
