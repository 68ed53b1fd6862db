"""The most vertices, and no edge."""

print(1000, 0)
