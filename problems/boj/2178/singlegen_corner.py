"""The most rows and the fewest columns, for a program that confuses the two."""

print(100, 2)
print(*["11"] * 100, sep="\n")
