"""A thousand cars that never leave, at the highest fees."""

import json
import random

random.seed(1)
cars = random.sample(range(10_000), 1000)
records = [f"{t // 60:02}:{t % 60:02} {car:04} IN" for t, car in enumerate(cars)]
print(json.dumps([1, 100_000, 1, 10_000]))
print(json.dumps(records))
