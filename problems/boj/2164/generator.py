"""The smallest decks, those at and beside a power of two, then any up to 5,000."""

import random
import sys

seed = int(sys.argv[1])
random.seed(seed)

edges = [*range(1, 21), *(2**power + d for power in range(5, 14) for d in (-1, 0, 1))]
print(edges[seed - 1] if 1 <= seed <= len(edges) else random.randint(21, 5000))
