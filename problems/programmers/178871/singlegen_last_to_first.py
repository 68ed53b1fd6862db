import itertools
import json

names = ["".join(letters) for letters in itertools.product("abcdefghijklmno", repeat=4)]
print(json.dumps(names[:50_000]))
print(json.dumps([names[49_999]] * 49_999))
