import json
import sys

WORDS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]

s = json.load(sys.stdin)
for digit, word in enumerate(WORDS):
    s = s.replace(word, str(digit))
if int(s) > 2_000_000_000:
    sys.exit("the number must be at most 2,000,000,000")
