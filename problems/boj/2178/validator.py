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


n, m = numbers(1, ("N", 2, 100), ("M", 2, 100))
for at in range(2, n + 2):
    if at >= len(lines) or len(lines[at - 1]) != m or lines[at - 1].strip(b"01"):
        sys.exit(f"line {at}: expected {m} digits, each 0 or 1, and a line break")
if lines[n + 1 :] != [b""]:
    sys.exit(f"line {n + 2}: the input should have ended")

unseen = {(r, c) for r in range(n) for c in range(m) if lines[r + 1][c] == ord("1")}
if (0, 0) not in unseen:
    sys.exit("line 2: the first cell must be 1")
if (n - 1, m - 1) not in unseen:
    sys.exit(f"line {n + 1}: the last cell must be 1")
queue = [(0, 0)]
for r, c in queue:
    around = unseen & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}
    unseen -= around
    queue += around
if (n - 1, m - 1) in unseen:
    sys.exit(f"line {n + 1}: no path reaches the last cell")
