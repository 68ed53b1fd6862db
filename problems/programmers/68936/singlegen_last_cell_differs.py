import json

print(json.dumps([[1] * 1024] * 1023 + [[1] * 1023 + [0]]))
