"""The longest way there can be, with its last town just out of reach."""

import json

print(json.dumps(50))
print(json.dumps([[town, town - 1, 10_000] for town in range(50, 1, -1)]))
print(json.dumps(489_999))
