import json

print(json.dumps([[1 + user % 40, 1_000_000] for user in range(100)]))
print(json.dumps([1_000_000] + [100] * 6))
