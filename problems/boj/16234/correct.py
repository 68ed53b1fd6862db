"""Each day, find the open borders first, then level each union that they join."""

n, low, high = map(int, input().split())
land = [int(word) for _ in range(n) for word in input().split()]
borders = [(a, a + 1) for a in range(n * n) if (a + 1) % n]
borders += [(a, a + n) for a in range(n * n - n)]

days = 0
while opened := [(a, b) for a, b in borders if low <= abs(land[a] - land[b]) <= high]:
    days += 1
    links: dict[int, list[int]] = {}
    for a, b in opened:
        links.setdefault(a, []).append(b)
        links.setdefault(b, []).append(a)
    while links:
        start, queue = links.popitem()
        union = [start]
        for country in queue:
            if country in links:
                union.append(country)
                queue += links.pop(country)
        mean = sum(land[country] for country in union) // len(union)
        for country in union:
            land[country] = mean
print(days)
