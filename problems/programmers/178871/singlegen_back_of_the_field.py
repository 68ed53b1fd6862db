"""Calls only the last runners, whom a search from the front finds last."""

import itertools
import json
import random

random.seed(1)
names = ["".join(letters) for letters in itertools.product("abcdefghijklmno", repeat=4)]
players = random.sample(names, 50_000)
print(json.dumps(players))
# Each of these 10,000 pairs swaps and swaps back, until the last round.
round_trip = players[30_001::2] + players[30_000::2]
print(json.dumps(round_trip * 29 + players[30_001::2]))
