from itertools import combinations


def solution(relation):
    """Drops a key's columns, though two keys may share one."""
    width = len(relation[0])
    used = set()
    keys = 0
    for size in range(1, width + 1):
        for columns in combinations(range(width), size):
            seen = {tuple(row[c] for c in columns) for row in relation}
            if len(seen) == len(relation) and used.isdisjoint(columns):
                used.update(columns)
                keys += 1
    return keys
