"""Overlapping rectangles, and two points of their outer outline."""

import json
import random
import sys
from itertools import pairwise, permutations

random.seed(int(sys.argv[1]))
count = random.choice([1, 2, 2, 3, 3, 4, 4, 4])
size = random.choice([2 * count, 2 * count + 2, 15, 50])
least = random.choice([1, 51 - size])


def overlap(a, b):
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


def holds(a, b):
    return a[0] < b[0] and a[1] < b[1] and b[2] < a[2] and b[3] < a[3]


while True:
    xs = random.sample(range(least, least + size), 2 * count)
    ys = random.sample(range(least, least + size), 2 * count)
    boxes = []
    for i in range(0, 2 * count, 2):
        left, right = sorted(xs[i : i + 2])
        bottom, top = sorted(ys[i : i + 2])
        boxes.append([left, bottom, right, top])
    joined = all(any(overlap(boxes[i], b) for b in boxes[:i]) for i in range(1, count))
    if joined and not any(holds(a, b) for a, b in permutations(boxes, 2)):
        break
random.shuffle(boxes)

# ahead is each point's clockwise neighbour, by a step that no rectangle covers.
ahead = {}
for left, bottom, right, top in boxes:
    ring = [(left, y) for y in range(bottom, top)]
    ring += [(x, top) for x in range(left, right)]
    ring += [(right, y) for y in range(top, bottom, -1)]
    ring += [(x, bottom) for x in range(right, left - 1, -1)]
    for (x, y), (u, v) in pairwise(ring):
        if not any(
            b[0] < (x + u) / 2 < b[2] and b[1] < (y + v) / 2 < b[3] for b in boxes
        ):
            ahead[x, y] = u, v
outline = [min(ahead)]
while ahead[outline[-1]] != outline[0]:
    outline.append(ahead[outline[-1]])
character, item = random.sample(outline, 2)
print(json.dumps(boxes), *character, *item, sep="\n")
