"""Few heads and numbers, spelt in several ways, so that many files tie."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
stem = random.choice(["f", "img", "f-", "a b", "v.", "my - "])
heads = [stem + end for end in random.sample(["", "a", "ab", "b", "b ", "c-", "z."], 3)]
numbers = random.sample([0, 1, 2, 9, 10, 12, 100, 9999, 10_000, 99_999], 3)
files = []
for _ in range(random.choice([2, 3, 4, 6, 10, 40, 200])):
    head = "".join(random.choice([c, c.upper()]) for c in random.choice(heads))
    number = str(random.choice(numbers)).zfill(random.randint(1, 5))
    files.append(
        head + number + random.choice(["", "", ".txt", ".A", " 2", "b10", "-1"])
    )
print(json.dumps(list(dict.fromkeys(files))))
