"""Numbers with no prefix among them, and then one that extends or holds another."""

import json
import random
import string
import sys

random.seed(int(sys.argv[1]))
length = random.choice([2, 3, 8, 19])
count = random.randint(1, random.choice([4, 4, 60]))
numbers = ["".join(random.choices(string.digits, k=length)) for _ in range(count)]
number, digit = random.choice(numbers), random.choice(string.digits)
numbers.append(random.choice([number + digit, digit + number]))
numbers = sorted(set(numbers))
random.shuffle(numbers)
print(json.dumps(numbers))
