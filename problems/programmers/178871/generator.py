import json
import random
import sys

random.seed(int(sys.argv[1]))
names = [a + b for a in ["mu", "so", "kai", "po"] for b in ["e", "ee", "mu", "ne", "a"]]
players = random.sample(names, random.choice([5, 5, 6, 8, 20]))
print(json.dumps(players))
callings = []
for _ in range(random.randint(2, random.choice([4, 10, 200]))):
    at = random.randrange(1, len(players))
    callings.append(players[at])
    players[at - 1], players[at] = players[at], players[at - 1]
print(json.dumps(callings))
