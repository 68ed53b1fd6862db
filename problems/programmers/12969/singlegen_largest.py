"""A million stars."""

print(1000, 1000)
