import json
import sys

brown, yellow = map(json.loads, sys.stdin)
sides = brown // 2 - 2  # the width plus the height of the yellow part
if brown % 2 or all(side * (sides - side) != yellow for side in range(1, sides)):
    sys.exit("no carpet has these numbers of brown and yellow cells")
