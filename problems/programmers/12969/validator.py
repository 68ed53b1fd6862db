import re
import sys

line = re.fullmatch(rb"([1-9]\d{0,3}) ([1-9]\d{0,3})\n", sys.stdin.buffer.read())
if not line or max(map(int, line.groups())) > 1000:
    sys.exit("expected one line with n and m, each from 1 to 1000")
