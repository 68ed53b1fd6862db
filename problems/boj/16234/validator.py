import sys

lines = sys.stdin.buffer.read().split(b"\n")  # as bytes, only 0 to 9 are digits


def numbers(at: int, *limits: tuple[str, int, int]) -> list[int]:
    """The numbers on line `at`, given the name, least and most of each."""
    if at >= len(lines):
        sys.exit(f"line {at}: missing, or has no line break")
    words = lines[at - 1].split(b" ")
    if len(words) != len(limits):
        sys.exit(f"line {at}: expected {len(limits)} number(s) and no extra spaces")
    for i, (name, low, high) in enumerate(limits):
        number = int(words[i][:10]) if words[i].isdigit() else 0
        if words[i] != b"%d" % number or not low <= number <= high:
            sys.exit(f"line {at}: {name} must be a plain number from {low} to {high}")
    return [int(word) for word in words]


n, low, high = numbers(1, ("N", 1, 50), ("L", 1, 100), ("R", 1, 100))
if low > high:
    sys.exit("line 1: L must be at most R")
land = [a for at in range(2, n + 2) for a in numbers(at, *[("A", 0, 100)] * n)]
if lines[n + 1 :] != [b""]:
    sys.exit(f"line {n + 2}: the input should have ended")

borders = [(a, a + 1) for a in range(n * n) if (a + 1) % n]
borders += [(a, a + n) for a in range(n * n - n)]
days = 0
while opened := [(a, b) for a, b in borders if low <= abs(land[a] - land[b]) <= high]:
    days += 1
    if days > 2000:
        sys.exit(f"lines 2 to {n + 1}: people must stop moving within 2000 days")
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
