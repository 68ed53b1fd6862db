import json
import sys

size, cursor, commands = map(json.loads, sys.stdin)
deleted = []  # where each deleted row was, among the rows of that moment
moved = 0
for command in commands:
    if command == "C":
        deleted.append(cursor)
        size -= 1
        cursor = min(cursor, size - 1)
    elif command == "Z":
        if not deleted:
            sys.exit("Z needs a deleted row to restore")
        size += 1
        if deleted.pop() <= cursor:
            cursor += 1
    else:
        distance = int(command[2:])
        moved += distance
        cursor += distance if command[0] == "D" else -distance
    if not 0 <= cursor < size:
        sys.exit("the cursor must stay in the table, and a row must be left")
if moved > 1_000_000:
    sys.exit("the moves may add up to at most 1,000,000")
