from itertools import product


def solution(m, n, board):
    """Never looks again after the blocks have fallen."""
    gone = set()
    for r, c in product(range(m - 1), range(n - 1)):
        square = list(product((r, r + 1), (c, c + 1)))
        if len({board[y][x] for y, x in square}) == 1:
            gone.update(square)
    return len(gone)
