"""Many of the hardest and longest puzzles, with no time for a mistake."""

import json

print(json.dumps([1] + [100_000] * 49_999))
print(json.dumps([10_000] * 50_000))
print(json.dumps(10_000 * 50_000))
