import json
import sys

seoul = json.load(sys.stdin)
if seoul.count("Kim") != 1:
    sys.exit('seoul must hold "Kim" exactly once')
