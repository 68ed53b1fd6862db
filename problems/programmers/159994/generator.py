"""A goal that can be made, which is then often spoiled a little."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
words = [a + b for a in "abcd" for b in ("", "a", "n", "nt", "rtichokes")]
random.shuffle(words)
most = random.choice([2, 4, 10])
cards1 = words[: random.randint(1, most)]
cards2 = words[10 : 10 + random.randint(1, most)]
decks = [iter(cards1)] * len(cards1) + [iter(cards2)] * len(cards2)
random.shuffle(decks)
goal = [next(deck) for deck in decks]
a, b = random.sample(range(len(goal)), 2)
change = random.choice(["none", "none", "swap", "skip"])
if change == "swap":
    goal[a], goal[b] = goal[b], goal[a]
elif change == "skip" and len(goal) > 2:
    del goal[a]
if random.random() < 0.5:
    goal = goal[: random.randint(2, len(goal))]
for argument in cards1, cards2, goal:
    print(json.dumps(argument))
