def solution(board):
    """Counts sliding over the goal as reaching it."""
    cells = {(r, c): cell for r, row in enumerate(board) for c, cell in enumerate(row)}
    queue = [place for place in cells if cells[place] == "R"]
    moves = {queue[0]: 0}
    for place in queue:
        for down, right in (1, 0), (-1, 0), (0, 1), (0, -1):
            r, c = place
            while cells.get((r + down, c + right), "D") != "D":
                r, c = r + down, c + right
                if cells[r, c] == "G":
                    return moves[place] + 1
            if (r, c) not in moves:
                moves[r, c] = moves[place] + 1
                queue.append((r, c))
    return -1
