"""Many knights, of whom nearly all are over the limit."""

print(60_000)
print(2)
print(1)
