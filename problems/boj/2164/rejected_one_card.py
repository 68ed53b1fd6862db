"""Starts from the even cards that the first pass leaves, but one card leaves none."""

n, power = int(input()), 1
while power * 2 < n:
    power *= 2
print(2 * (n - power))
