import json
import sys

arr = json.load(sys.stdin)
if len(arr) % 2 == 0 or not "".join(arr[::2]).isdigit() or set(arr[1::2]) - set("+-"):
    sys.exit("arr must alternate numbers and signs, with a number at each end")
