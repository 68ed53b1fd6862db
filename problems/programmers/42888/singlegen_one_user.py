import json

record = []
for visit in range(50_000):
    record += f"Enter uid1 Muzi{visit}", "Leave uid1"
print(json.dumps(record))
