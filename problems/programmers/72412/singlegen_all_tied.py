"""Many applicants who are all alike, with just the score that is asked for."""

import json

print(json.dumps(["java backend junior pizza 500"] * 5000))
print(json.dumps(["- and backend and - and - 500"] * 5000))
