from collections import deque


def solution(board):
    """Keeps only the cheapest way into a cell, whichever way it is heading."""
    size = len(board)
    best = {(0, 0): 0}
    queue = deque([(0, 0, 0, None)])
    while queue:
        cost, r, c, heading = queue.popleft()
        for step in (0, 1), (1, 0), (0, -1), (-1, 0):
            y, x = r + step[0], c + step[1]
            total = cost + (100 if heading in (step, None) else 600)
            is_open = 0 <= y < size and 0 <= x < size and not board[y][x]
            if is_open and total <= best.get((y, x), total):
                best[y, x] = total
                queue.append((total, y, x, step))
    return best[size - 1, size - 1]
