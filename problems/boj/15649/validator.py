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


n, m = numbers(1, ("N", 1, 8), ("M", 1, 8))
if m > n:
    sys.exit("line 1: M must be at most N")
if lines[1:] != [b""]:
    sys.exit("line 2: the input should have ended")
