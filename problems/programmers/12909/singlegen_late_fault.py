import json

print(json.dumps("(())" * 24_999 + "))(("))
