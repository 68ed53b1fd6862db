def solution(n, k, cmd):
    """Keeps the cursor's index when a row comes back above it."""
    rows = list(range(n))
    deleted = []
    for command in cmd:
        if command == "C":
            deleted.append((k, rows.pop(k)))
            k = min(k, len(rows) - 1)
        elif command == "Z":
            rows.insert(*deleted.pop())
        else:
            k += int(command[2:]) if command[0] == "D" else -int(command[2:])
    left = set(rows)
    return "".join("O" if row in left else "X" for row in range(n))
