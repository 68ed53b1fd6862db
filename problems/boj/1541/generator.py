"""Expressions of 1 to 50 characters, with zeros, leading zeros and runs of one sign."""

import random
import sys

seed = int(sys.argv[1])
random.seed(seed)

signs = random.choice(["+", "-", "+-", "+-", "+-", "++-"])
digits = random.choice(["0123456789", "0123456789", "123456789", "0089", "9"])
widest = random.choice([1, 2, 5, 5])
terms = [
    random.choice(signs) + "".join(random.choices(digits, k=random.randint(1, widest)))
    for _ in range(26 if seed % 5 == 0 else random.randint(1, 6))
]
print("".join(terms)[1:51].rstrip("+-"))
