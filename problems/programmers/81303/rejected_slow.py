def solution(n, k, cmd):
    """Deletes from an array and inserts into it, which moves every row below."""
    rows = list(range(n))
    deleted = []
    for command in cmd:
        if command == "C":
            deleted.append((k, rows.pop(k)))
            k = min(k, len(rows) - 1)
        elif command == "Z":
            at, row = deleted.pop()
            rows.insert(at, row)
            if at <= k:
                k += 1
        else:
            k += int(command[2:]) if command[0] == "D" else -int(command[2:])
    left = set(rows)
    return "".join("O" if row in left else "X" for row in range(n))
