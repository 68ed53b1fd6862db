import json
import random
import sys

random.seed(int(sys.argv[1]))
most = random.choice([9, 30, 200, 100_000])
size = random.randint(1, min(most, random.choice([4, 6, 30])))
elements = [str(number) for number in random.sample(range(1, most + 1), size)]
sets = [",".join(random.sample(elements[:n], n)) for n in range(1, size + 1)]
random.shuffle(sets)
print(json.dumps("{{" + "},{".join(sets) + "}}"))
