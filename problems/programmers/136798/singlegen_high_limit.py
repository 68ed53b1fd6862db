"""Many knights, of whom few are over the limit."""

print(60_000)
print(100)
print(99)
