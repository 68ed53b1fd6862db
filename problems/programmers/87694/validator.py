import json
import sys
from itertools import pairwise, permutations

boxes, *places = map(json.loads, sys.stdin)
for a, b in permutations(boxes, 2):
    if {a[0], a[2]} & {b[0], b[2]} or {a[1], a[3]} & {b[1], b[3]}:
        sys.exit("two rectangles must not share an x or a y")
    if a[0] < b[0] and a[1] < b[1] and b[2] < a[2] and b[3] < a[3]:
        sys.exit("a rectangle must not lie inside another")

joined = boxes[:1]
for a in joined:
    for b in boxes:
        overlap = a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]
        if overlap and b not in joined:
            joined.append(b)
if len(joined) < len(boxes):
    sys.exit("the rectangles must form one shape")

# Go round clockwise from the leftmost side, turning left into each side that crosses.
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
if tuple(places[:2]) not in outline or tuple(places[2:]) not in outline:
    sys.exit("the character and the item must be on the outer outline")
