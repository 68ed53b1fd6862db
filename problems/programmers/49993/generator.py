"""Trees that follow the order for a while. Some then lose or swap a skill."""

import json
import random
import string
import sys

random.seed(int(sys.argv[1]))
letters = random.sample(string.ascii_uppercase, random.choice([4, 6, 10, 26]))
cut = random.randint(1, len(letters) - 3)
skill, free = letters[:cut], letters[cut:]
trees = []
for _ in range(random.randint(1, random.choice([3, 20]))):
    tree = skill[: random.randint(0, cut)]
    for letter in random.sample(free, random.randint(3, len(free))):
        tree.insert(random.randint(0, len(tree)), letter)
    a, b = random.sample(range(len(tree)), 2)
    if random.random() < 0.3:
        tree[a], tree[b] = tree[b], tree[a]
    elif random.random() < 0.4:
        del tree[a]
    trees.append("".join(tree))
print(json.dumps("".join(skill)))
print(json.dumps(trees))
