"""The largest maps, with no blank."""

print(16)
print([2**16 - 1] * 16)
print([2**16 - 1] * 16)
