import json
import sys

number = json.load(sys.stdin)
steps = 0
while number > 1:
    number = 3 * number + 1 if number % 2 else number // 2
    steps += 1
if steps == 500:
    sys.exit("it is left open whether exactly 500 steps give 500 or -1")
