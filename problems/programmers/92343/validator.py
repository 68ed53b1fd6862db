import json
import sys
from collections import Counter

info, edges = map(json.loads, sys.stdin)
if sorted(child for _, child in edges) != list(range(1, len(info))):
    sys.exit("each edge must go from parent to child, with 0 as the root")
if max(Counter(parent for parent, _ in edges).values()) > 2:
    sys.exit("a node may have at most two children")
