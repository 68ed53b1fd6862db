"""The statement does not say where a space, a dot or a dash is in the alphabet."""

import json
import re
import sys
from itertools import pairwise

heads = sorted({re.match(r"\D+", file)[0].lower() for file in json.load(sys.stdin)})
for first, second in pairwise(heads):
    differing = [a + b for a, b in zip(first, second, strict=False) if a != b]
    if differing and not differing[0].isalpha():
        sys.exit("where two heads first differ, both must have a letter")
