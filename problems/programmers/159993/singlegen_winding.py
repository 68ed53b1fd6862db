"""One corridor, walked to its end and back."""

import json

maps = ["O" * 100, "X" * 99 + "O", "O" * 100, "O" + "X" * 99] * 25
maps[0], maps[-1] = "ES" + "O" * 98, "L" + "X" * 99
print(json.dumps(maps))
