"""Kim is the first of a thousand."""

import json

print(json.dumps(["Kim"] + ["Lee"] * 999))
