"""The largest carpet."""

print(5000)
print(1249 * 1249)
