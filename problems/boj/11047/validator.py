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


n, _ = numbers(1, ("N", 1, 10), ("K", 1, 100_000_000))
coins = [numbers(at, ("A", 1, 1_000_000))[0] for at in range(2, n + 2)]
if coins[0] != 1:
    sys.exit("line 2: the first coin must be 1")
for i in range(1, n):
    if coins[i] <= coins[i - 1] or coins[i] % coins[i - 1]:
        sys.exit(f"line {i + 2}: a coin must be a larger multiple of the one before")
if lines[n + 1 :] != [b""]:
    sys.exit(f"line {n + 2}: the input should have ended")
