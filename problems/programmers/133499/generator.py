"""Words of the four sounds, at times with a sound or a piece of one put inside."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
SOUNDS = ["aya", "ye", "woo", "ma"]
babbling = []
for _ in range(random.choice([1, 2, 5, 100])):
    word = "".join(random.choices(SOUNDS, k=random.randint(1, random.choice([3, 12]))))
    if random.random() < 0.4:
        at = random.randint(0, len(word))
        extra = random.choice([*SOUNDS, "a", "y", "e", "o", "m", "wo", "ya"])
        word = word[:at] + extra + word[at:]
    babbling.append(word[:30])
print(json.dumps(babbling))
