import json

print(json.dumps("zA" * 100))
