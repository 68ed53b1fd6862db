"""Small rectangles, wide, tall and square."""

import random
import sys

random.seed(int(sys.argv[1]))
longest = random.choice([3, 9, 40])
print(random.randint(1, longest), random.randint(1, longest))
