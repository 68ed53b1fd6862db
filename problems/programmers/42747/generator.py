"""Counts near the number of papers, which is where the answer is decided."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
papers = random.choice([1, 2, 3, 4, 5, 7, 10, 40, 200])
most = random.randint(1, 2 * papers)
citations = [random.randint(0, most) for _ in range(papers)]
print(json.dumps(citations))
