"""Links an edge's ends, and not their roots."""

n, m = map(int, input().split())
parent = list(range(n + 1))
for _ in range(m):
    u, v = sorted(map(int, input().split()))
    parent[v] = parent[u]
print(len(set(parent[1:])))
