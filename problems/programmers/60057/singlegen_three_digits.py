import json

print(json.dumps("a" * 100 + "b" * 99 + "c" * 101))
