import sys

line, line_break, rest = sys.stdin.buffer.read().partition(b"\n")
if not 1 <= len(line) <= 50:
    sys.exit("line 1: the expression must have 1 to 50 characters")
if line.strip(b"0123456789+-"):
    sys.exit("line 1: only digits, + and - are allowed")
for number in line.replace(b"-", b"+").split(b"+"):
    if not number:
        sys.exit("line 1: a + or - must stand between two numbers")
    if len(number) > 5:
        sys.exit("line 1: a number must have at most 5 digits")
if not line_break:
    sys.exit("line 1: has no line break")
if rest:
    sys.exit("line 2: the input should have ended")
