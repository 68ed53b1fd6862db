"""The longest border, around one row of yellow."""

print(5000)
print(2497)
