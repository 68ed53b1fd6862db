import json

print(json.dumps([1] * 200_000))
print(100_000)
