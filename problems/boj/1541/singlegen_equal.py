"""The most terms that fit: too many to try every way of bracketing them."""

print("10" + "-1+1" * 12)
