"""Borrowers and lenders mostly alternate, so that one wrong loan costs a student."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
n = random.randint(4, random.choice([8, 30]))
lists = [[], []]
for student in range(1, n + 1):
    if student <= 2 or random.random() < 0.85:
        lists[student % 2].append(student)
    if random.random() < 0.15:
        lists[1 - student % 2].append(student)
print(n)
for students in random.sample(lists, 2):
    print(json.dumps(random.sample(students, len(students))))
