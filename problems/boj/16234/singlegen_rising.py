"""The largest land as one union, which is as deep as a search can go."""

print(50, 1, 100)
for r in range(50):
    print(*range(r, r + 50))
