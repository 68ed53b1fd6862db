import json

print(json.dumps(["." * 50] * 49 + ["." * 49 + "#"]))
