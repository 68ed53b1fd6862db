import json
import sys

n, arr1, arr2 = map(json.loads, sys.stdin)
if max(arr1 + arr2) >= 2**n:
    sys.exit("every number must be below 2^n")
