"""best[room] is the most value that fits in room, among the items seen so far."""

n, capacity = map(int, input().split())
best = [0] * (capacity + 1)
for _ in range(n):
    weight, value = map(int, input().split())
    for room in range(capacity, weight - 1, -1):  # downward, so an item counts once
        packed = best[room - weight] + value
        if packed > best[room]:
            best[room] = packed
print(best[capacity])
