"""The longest border, around a carpet that is far from square."""

print(5000)
print(1800 * 698)
