"""Amounts at, beside and between the coins. None needs more than about 10,000 coins."""

import random
import sys

seed = int(sys.argv[1])
random.seed(seed)

coins = [1]
steepest = random.choice([2, 3, 5, 10, 100])
for _ in range(random.choice([0, 1, 2, 3, 4, 6, 9, 9])):
    coins.append(coins[-1] * random.randint(2, steepest))
coins = [coin for coin in coins if coin <= 10**6]
if seed % 20 == 0:
    coins = [1, *(10**power for power in sorted(random.sample(range(1, 6), 4))), 10**6]

amount = random.randint(1, coins[-1] * random.choice([2, 10, 10_000]))
if seed % 3 == 0:
    amount = max(random.choice(coins) + random.randint(-1, 1), 1)
print(len(coins), min(amount, 10**8))
print(*coins, sep="\n")
