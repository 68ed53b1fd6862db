"""No walls: a search that marks cells late follows every shortest path."""

print(100, 100)
print(*["1" * 100] * 100, sep="\n")
