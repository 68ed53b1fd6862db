"""The most coins and the largest amount, with the dearest coin at its most."""

print(10, 100_000_000)
print(1, 2, 4, 20, 100, 500, 2500, 12_500, 62_500, 1_000_000, sep="\n")
