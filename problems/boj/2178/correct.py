"""Breadth-first search reaches every cell first by a shortest path."""

n, m = map(int, input().split())
maze = [input() for _ in range(n)]
steps = {(0, 0): 1}
queue = [(0, 0)]
for r, c in queue:
    for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
        if 0 <= y < n and 0 <= x < m and maze[y][x] == "1" and (y, x) not in steps:
            steps[y, x] = steps[r, c] + 1
            queue.append((y, x))
print(steps[n - 1, m - 1])
