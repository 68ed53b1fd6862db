import json

print(json.dumps([[0] * 30] * 30))
print(json.dumps([30] * 1000))
