"""The largest land, where a 0 creeps along a corridor of 1s, one country a day."""

land = [[100] * 50 for _ in range(50)]
for r in range(0, 6, 2):
    land[r] = [1] * 50
    land[r + 1][0 if r % 4 else 49] = 1
land[0][0] = 0
print(50, 1, 1)
for row in land:
    print(*row)
