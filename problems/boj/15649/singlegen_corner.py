"""The most numbers, and the shortest sequences."""

print(8, 1)
