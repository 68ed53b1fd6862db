import json
import random

random.seed(1)
elements = [str(number) for number in random.sample(range(1, 100_001), 500)]
sets = [",".join(random.sample(elements[:n], n)) for n in range(1, 501)]
random.shuffle(sets)
print(json.dumps("{{" + "},{".join(sets) + "}}"))
