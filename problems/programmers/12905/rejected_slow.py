from itertools import product


def solution(board):
    """Looks through every square, from the largest down."""
    rows, columns = len(board), len(board[0])
    for side in range(min(rows, columns), 0, -1):
        for r, c in product(range(rows - side + 1), range(columns - side + 1)):
            if all(all(row[c : c + side]) for row in board[r : r + side]):
                return side * side
    return 0
