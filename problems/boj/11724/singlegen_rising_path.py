"""One path through every vertex, which is as deep as a search can go."""

n = 1000
print(n, n - 1)
for vertex in range(1, n):
    print(vertex, vertex + 1)
