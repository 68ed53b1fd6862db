"""Steps back and forth over a long run of deleted rows."""

import json

commands = ["C"] * 80_000 + ["U 1", "D 1"] * 50_000 + ["Z"] * 20_000
print(json.dumps(100_000))
print(json.dumps(10))
print(json.dumps(commands))
