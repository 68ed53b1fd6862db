import json

print(json.dumps(["1000", "+"] * 100 + ["1000"]))
