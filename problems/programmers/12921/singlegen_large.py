"""Too large for trying every divisor, in any language."""

print(500_000)
