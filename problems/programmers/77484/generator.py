"""The seeds go through every count of hits and of zeros in turn."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
mixes = [(hits, zeros) for hits in range(7) for zeros in range(7 - hits)]
hits, zeros = mixes[int(sys.argv[1]) % len(mixes)]
numbers = random.sample(range(1, 46), 12)
win_nums, others = numbers[:6], numbers[6:]
lottos = random.sample(win_nums, hits) + [0] * zeros + others[hits + zeros :]
random.shuffle(lottos)
print(json.dumps(lottos))
print(json.dumps(win_nums))
