"""The last week of every month, in turn."""

import sys

LENGTHS = [31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
days_back, month = divmod(int(sys.argv[1]) % 84, 12)
print(month + 1)
print(LENGTHS[month] - days_back)
