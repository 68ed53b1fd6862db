"""Marks a cell as it leaves the queue, so it joins once for each shortest path."""

from collections import deque

n, m = map(int, input().split())
maze = [list(input()) for _ in range(n)]
queue = deque([(0, 0, 1)])
while queue[0][:2] != (n - 1, m - 1):
    r, c, steps = queue.popleft()
    maze[r][c] = "0"
    for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
        if 0 <= y < n and 0 <= x < m and maze[y][x] == "1":
            queue.append((y, x, steps + 1))
print(queue[0][2])
