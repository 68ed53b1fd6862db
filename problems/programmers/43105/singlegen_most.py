import json

print(json.dumps([[9999] * (r + 1) for r in range(500)]))
