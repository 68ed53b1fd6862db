"""The most tasks, short enough for paused ones to be taken up all day."""

import json
import random
from itertools import product

random.seed(1)
names = map("".join, product("abcdefghij", repeat=3))
starts = random.sample(range(1440), 1000)
plans = [
    [name, f"{start // 60:02}:{start % 60:02}", random.choice("1112")]
    for name, start in zip(names, starts, strict=True)
]
print(json.dumps(plans))
