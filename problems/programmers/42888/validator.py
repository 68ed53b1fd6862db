import json
import re
import sys

FORM = re.compile(r"(Enter|Change) \w{1,10} \w{1,10}|Leave \w{1,10}")
inside = set()
for line in json.load(sys.stdin):
    if not FORM.fullmatch(line):
        sys.exit("a record is Enter ID NAME, Change ID NAME or Leave ID (1-10 letters)")
    action, user = line.split()[:2]
    if (action == "Enter") == (user in inside):
        sys.exit("only a user outside may enter, and only one inside change or leave")
    if action == "Enter":
        inside.add(user)
    elif action == "Leave":
        inside.remove(user)
