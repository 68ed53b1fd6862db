"""Every cost at its most: the total of 1,000,000 is past a small infinity."""

print(1000)
print(*["1000 1000 1000"] * 1000, sep="\n")
