def solution(board):
    """Never counts a lone 1 in the first row or column."""
    best = 0
    for r in range(1, len(board)):
        for c in range(1, len(board[0])):
            if board[r][c]:
                board[r][c] += min(
                    board[r - 1][c - 1], board[r - 1][c], board[r][c - 1]
                )
                best = max(best, board[r][c])
    return best * best
