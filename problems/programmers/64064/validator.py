import json
import re
import sys

user_id, banned_id = map(json.loads, sys.stdin)
groups = {frozenset()}
for mask in banned_id:
    fitting = [user for user in user_id if re.fullmatch(mask.replace("*", "."), user)]
    groups = {
        group | {user} for group in groups for user in fitting if user not in group
    }
if not groups:
    sys.exit("each banned id must fit a user of its own")
