import json
import re
import sys

words = json.load(sys.stdin).split()
if not words or not all(re.fullmatch("[0-9]?[a-zA-Z]+", word) for word in words):
    sys.exit("s must be words of letters, each with at most one digit, at its start")
