"""The longest change there is: it takes all fifty words."""

import json
import random

random.seed(1)
word = ["a"] * 10
words = []
for step in range(50):
    word[step % 10] = "bcdef"[step // 10]
    words.append("".join(word))
target = words[-1]
random.shuffle(words)
print(json.dumps("a" * 10))
print(json.dumps(target))
print(json.dumps(words))
