"""Two players from one part of the draw, often on either side of its middle."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
rounds = random.randint(1, random.choice([4, 20]))
size = 2 ** random.randint(1, rounds)
first = random.randrange(1, 2**rounds, size)
players = random.sample(range(first, first + size), 2)
if random.random() < 0.3:
    players = random.sample([first + size // 2 - 1, first + size // 2], 2)
print(json.dumps(2**rounds))
print(json.dumps(players[0]))
print(json.dumps(players[1]))
