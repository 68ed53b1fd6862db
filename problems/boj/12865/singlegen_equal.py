"""The most items and the largest bag. All items are alike, and half of them fit."""

print(100, 100_000)
print(*["2000 1000"] * 100, sep="\n")
