import json

print(json.dumps("(" * 50_000 + ")" * 50_000))
