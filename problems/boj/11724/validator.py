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


n, m = numbers(1, ("N", 1, 1000), ("M", 0, 499_500))
if m > n * (n - 1) // 2:
    sys.exit("line 1: M must be at most N(N-1)/2")
vertex = {b"%d" % v: v for v in range(1, n + 1)}  # quicker than numbers() on each line
seen = bytearray(n * n)
for at, line in enumerate(lines[1:-1][:m], 2):
    left, _, right = line.partition(b" ")
    u, v = vertex.get(left), vertex.get(right)
    if not u or not v:
        sys.exit(f"line {at}: expected two vertices from 1 to {n}, one space apart")
    if u == v:
        sys.exit(f"line {at}: an edge must join two different vertices")
    edge = u * (u - 1) // 2 + v if u > v else v * (v - 1) // 2 + u
    if seen[edge]:
        sys.exit(f"line {at}: this edge was already given")
    seen[edge] = True
if len(lines) < m + 2:
    sys.exit(f"line {len(lines)}: missing, or has no line break")
if lines[m + 1 :] != [b""]:
    sys.exit(f"line {m + 2}: the input should have ended")
