"""Words that mostly link up. Random ones end the game at the second word."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
n = random.randint(2, random.choice([3, 10]))
count = random.randint(n, random.choice([n + 3, 20, 100]))
letters = random.choice(["ab", "abc", "abcdefghijklmnopqrstuvwxyz"])
longest = random.choice([2, 5, 49])
words = ["".join(random.choices(letters, k=2))]
while len(words) < count:
    first = words[-1][-1]
    repeats = [word for word in words if word[0] == first]
    if random.random() < 0.5 / count:
        first = random.choice(letters)
    if repeats and random.random() < 1 / count:
        words.append(random.choice(repeats))
    else:
        rest = random.choices(letters, k=random.randint(1, longest))
        words.append(first + "".join(rest))
print(json.dumps(n))
print(json.dumps(words))
