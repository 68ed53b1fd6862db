import json
import random

random.seed(1)
users = random.sample(range(10**6), 40_000)
record = [f"Enter uid{user} Muzi{user % 1000}" for user in users]
record += [f"Change uid{user} Ryan{user}" for user in random.sample(users, 30_000)]
record += [f"Leave uid{user}" for user in random.sample(users, 30_000)]
print(json.dumps(record))
