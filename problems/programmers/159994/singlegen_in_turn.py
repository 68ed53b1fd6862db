"""The most and longest cards, taken from each deck in turn."""

import json

for letters in "abcdefghij", "klmnopqrst", "akblcmdneofpgqhrisjt":
    print(json.dumps([letter * 10 for letter in letters]))
