"""Gives each house its cheapest colour that the one before does not have."""

total, last = 0, -1
for _ in range(int(input())):
    costs = map(int, input().split())
    cost, last = min((c, colour) for colour, c in enumerate(costs) if colour != last)
    total += cost
print(total)
