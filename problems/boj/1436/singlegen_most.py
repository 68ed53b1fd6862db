"""The last title, which has seven digits."""

print(10_000)
