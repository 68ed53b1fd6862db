"""The wanted ten over and over, with a few days changed."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
goods = ["tea", "team", "egg", "ham", "jam", "pea", "pear", "rice", "oil", "salt"]
basket = random.choices(random.sample(goods, random.randint(1, 10)), k=10)
want = sorted(set(basket))
random.shuffle(want)
discount = (basket * 8)[: random.randint(10, random.choice([12, 20, 80]))]
for _ in range(random.randint(0, len(discount) // 7)):
    discount[random.randrange(len(discount))] = random.choice(goods + basket)
print(json.dumps(want))
print(json.dumps([basket.count(item) for item in want]))
print(json.dumps(discount))
