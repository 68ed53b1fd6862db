import json
import string

print(json.dumps("".join(digit * 10_000 for digit in reversed(string.digits))))
print(50)
