import json
import random
import string
import sys

random.seed(int(sys.argv[1]))
letters = random.choice(["azAZ", string.ascii_letters])
s = " " * random.choice([0, 0, 0, 1, 2])
for at in range(random.randint(1, random.choice([3, 18]))):
    if at:
        s += " " * random.choice([1, 1, 2, 3])
    if random.random() < 0.3:
        s += random.choice(string.digits)
    s += "".join(random.choices(letters, k=random.randint(1, 6)))
print(json.dumps(s + " " * random.choice([0, 0, 1, 2])))
