import json
import re
import sys

s = json.load(sys.stdin)
sets = sorted((part.split(",") for part in s[2:-2].split("},{")), key=len)
if s[:2] != "{{" or s[-2:] != "}}" or len(sets) > 500:
    sys.exit("s must hold 1 to 500 sets, as in {{2},{2,1}}")
if not all(re.fullmatch("[1-9][0-9]{0,4}|100000", number) for number in sets[-1]):
    sys.exit("each element must be a number from 1 to 100,000")
before = set()
for size, numbers in enumerate(sets, 1):
    if not (len(numbers) == len(set(numbers)) == size and before < set(numbers)):
        sys.exit("in order of size, each set must add one new element to the last")
    before = set(numbers)
