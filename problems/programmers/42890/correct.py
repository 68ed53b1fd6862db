from itertools import combinations


def solution(relation):
    width = len(relation[0])
    keys = []
    for size in range(1, width + 1):
        for columns in combinations(range(width), size):
            seen = {tuple(row[c] for c in columns) for row in relation}
            is_minimal = not any(key.issubset(columns) for key in keys)
            if len(seen) == len(relation) and is_minimal:
                keys.append(set(columns))
    return len(keys)
