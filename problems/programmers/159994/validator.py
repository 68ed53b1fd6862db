import json
import sys

cards1, cards2, goal = map(json.loads, sys.stdin)
if set(cards1) & set(cards2):
    sys.exit("no word may be in both cards1 and cards2")
if not set(goal) <= set(cards1 + cards2):
    sys.exit("every word of goal must be on a card")
