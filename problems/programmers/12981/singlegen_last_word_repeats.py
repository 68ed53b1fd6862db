"""The longest game, lost by its last word, which is also its first."""

import json
import random

random.seed(1)
words = ["a" + "".join(random.choices("abcdef", k=48)) + "a" for _ in range(99)]
print(json.dumps(10))
print(json.dumps([*words, words[0]]))
