"""One path, given from its far end, which makes a careless union-find tall."""

n = 1000
print(n, n - 1)
for vertex in range(n, 1, -1):
    print(vertex, vertex - 1)
