"""The longest answer: 40,320 lines."""

print(8, 8)
