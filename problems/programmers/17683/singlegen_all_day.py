"""The longest melody, which takes a short song the whole day to play."""

import json

print(json.dumps("".join((["C#", "C", "E"] * 480)[:1439])))
print(json.dumps(["00:00,23:59,LOOP,C#CE"]))
