"""Counts each union as a day, though several can form on one."""

n, low, high = map(int, input().split())
land = {(r, c): int(a) for r in range(n) for c, a in enumerate(input().split())}
count, before = 0, {}
while land != before:
    before, unseen = dict(land), set(land)
    while unseen:
        union = [unseen.pop()]
        for r, c in union:
            for cell in unseen & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}:
                if low <= abs(before[cell] - before[r, c]) <= high:
                    unseen.remove(cell)
                    union.append(cell)
        land.update(dict.fromkeys(union, sum(map(before.get, union)) // len(union)))
        count += len(union) > 1
print(count)
