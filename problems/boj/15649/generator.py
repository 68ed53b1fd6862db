"""Goes round the 30 inputs, of the 36 there are, whose answers are short."""

import sys
from math import perm

pairs = [(n, m) for n in range(1, 9) for m in range(1, n + 1) if perm(n, m) < 3000]
print(*pairs[(int(sys.argv[1]) - 1) % len(pairs)])
