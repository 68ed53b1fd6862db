"""Long numbers that share nothing but zeros."""

import json

print(json.dumps("1" + "0" * 299_999))
print(json.dumps("2" + "0" * 299_999))
