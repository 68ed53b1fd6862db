"""The longest expression, of the largest numbers."""

print("99999+" * 8 + "99")
