"""Words that each differ from an earlier one by a letter, and sometimes a gap."""

import json
import random
import sys
from string import ascii_lowercase

random.seed(int(sys.argv[1]))
count = random.choice([3, 4, 5, 6, 7, 8, 8, 20, 50])
if count <= 8:
    size, letters = random.randint(3, 4), random.sample(ascii_lowercase, 3)
else:
    size, letters = random.randint(7, 10), ascii_lowercase
words = ["".join(random.choices(letters, k=size))]
while len(words) < count + 2:
    changed = list(random.choice(words[-3:]))
    changed[random.randrange(size)] = random.choice(letters)
    if "".join(changed) not in words:
        words.append("".join(changed))
begin, target = words[0], random.choice(words[-3:])
words = random.sample(words[1:], count)
print(json.dumps(begin))
print(json.dumps(target))
print(json.dumps(words))
