def solution(board):
    """sides[c] is the side of the largest square that ends at column c of a row."""
    above = [0] * (len(board[0]) + 1)
    best = 0
    for row in board:
        sides = [0]
        for c, cell in enumerate(row):
            sides.append(min(above[c], above[c + 1], sides[c]) + 1 if cell else 0)
        best = max(best, *sides)
        above = sides
    return best * best
