"""The most guests, who all stay the whole day."""

import json

print(json.dumps([["00:00", "23:59"]] * 1000))
