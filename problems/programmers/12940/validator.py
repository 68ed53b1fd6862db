import math
import sys

n, m = map(int, sys.stdin)
if math.lcm(n, m) >= 2**31:
    sys.exit("the least common multiple must fit in an int")
