import sys

word, line_break, rest = sys.stdin.buffer.read().partition(b"\n")
number = int(word[:10]) if word.isdigit() else 0
if word != b"%d" % number or not 1 <= number <= 10_000:
    sys.exit("line 1: N must be a plain number from 1 to 10000, with no spaces")
if not line_break:
    sys.exit("line 1: has no line break")
if rest:
    sys.exit("line 2: the input should have ended")
