"""The most houses, each dearer than the last, and red never dearer than the others."""

print(1000)
for cost in range(1, 1001):
    print(cost, min(cost + 1, 1000), min(cost + 2, 1000))
