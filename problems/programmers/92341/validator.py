import json
import sys

_, records = map(json.loads, sys.stdin)
inside, seen = set(), set()
previous = "00:00"
for record in records:
    time, car, action = record.split()
    if time < previous:
        sys.exit("records must be in order of time")
    if (time, car) in seen:
        sys.exit("a car has at most one record in a minute")
    if (action == "IN") == (car in inside):
        sys.exit("each car's records must go IN, OUT, IN and so on")
    if action == "IN" and time == "23:59":
        sys.exit("no car enters at 23:59")
    inside ^= {car}
    seen.add((time, car))
    previous = time
