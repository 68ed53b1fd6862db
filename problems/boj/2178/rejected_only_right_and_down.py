"""Never steps up or left."""

n, m = map(int, input().split())
steps = [0] + [10**9] * (m - 1)
for _ in range(n):
    for c, cell in enumerate(input()):
        steps[c] = min(steps[max(c - 1, 0) : c + 1]) + 1 if cell == "1" else 10**9
print(steps[-1])
