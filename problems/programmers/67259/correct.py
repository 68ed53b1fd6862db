import heapq


def solution(board):
    """A cell is settled once for each heading: the dearer one may save a corner."""
    size = len(board)
    heap = [(0, 0, 0, (0, 1)), (0, 0, 0, (1, 0))]
    settled = set()
    while True:
        cost, r, c, heading = heapq.heappop(heap)
        if r == c == size - 1:
            return cost
        if (r, c, heading) in settled:
            continue
        settled.add((r, c, heading))
        for step in (0, 1), (1, 0), (0, -1), (-1, 0):
            y, x = r + step[0], c + step[1]
            if 0 <= y < size and 0 <= x < size and not board[y][x]:
                price = 100 if step == heading else 600
                heapq.heappush(heap, (cost + price, y, x, step))
