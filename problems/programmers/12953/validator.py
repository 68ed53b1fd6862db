import json
import math
import sys

if math.lcm(*json.load(sys.stdin)) >= 2**31:
    sys.exit("the least common multiple must fit in an int")
