import json

print(json.dumps([1000] * 1_000_000))
print(1_000_000_000)
