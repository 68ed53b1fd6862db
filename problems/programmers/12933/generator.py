import random
import sys

random.seed(int(sys.argv[1]))
print(random.randint(1, min(10 ** random.randint(2, 12), 8_000_000_000)))
