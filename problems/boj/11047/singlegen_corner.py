"""The largest amount in the smallest coin: too many to count one at a time."""

print("1 100000000\n1")
