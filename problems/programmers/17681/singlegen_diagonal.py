"""The largest maps, with one wall in each column."""

print(16)
print([2**row for row in range(16)])
print([0] * 16)
