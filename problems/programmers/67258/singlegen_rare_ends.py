"""The most gems, where the two that appear only once are far apart."""

import json
import random

random.seed(1)
gems = random.choices(["RUBY", "OPAL", "JADE"], k=100_000)
gems[20_000], gems[90_000] = "ONYX", "PEARL"
print(json.dumps(gems))
