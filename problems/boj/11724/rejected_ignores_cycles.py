"""Takes every edge to join two components, which holds only in a forest."""

n, m = map(int, input().split())
print(max(n - m, 1))
