"""Records that expire on or near today, often at the end of a month or a year."""

import json
import random
import sys
from string import ascii_uppercase

random.seed(int(sys.argv[1]))


def text(days):
    return f"{2000 + days // 336}.{days // 28 % 12 + 1:02}.{days % 28 + 1:02}"


month = random.choice([0, 11, random.randrange(12)])
day = random.choice([0, 27, random.randrange(28)])
today = random.randint(10, 22) * 336 + month * 28 + day
kinds, count = random.choice([(1, 1), (1, 3), (2, 4), (3, 8), (20, 100)])
months = {
    kind: random.choice([random.randint(1, 12), 12, 24, random.randint(1, 100)])
    for kind in random.sample(ascii_uppercase, kinds)
}
privacies = []
for index in range(count):
    kind = random.choice(list(months))
    late = random.choice([0, 1, 28, random.randint(0, 336)])
    if index > 0 and random.random() < 0.6:
        late = -late
    date = min(today - 1, today - 28 * months[kind] - late)
    privacies.append(f"{text(date)} {kind}")
random.shuffle(privacies)
print(json.dumps(text(today)))
print(json.dumps([f"{kind} {months[kind]}" for kind in months]))
print(json.dumps(privacies))
