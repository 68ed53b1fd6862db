def solution(arr):
    """Merges upwards: four equal cells become one, and 2 stands for a mixed block."""
    ones = sum(map(sum, arr))
    counts = [len(arr) ** 2 - ones, ones]
    while len(arr) > 1:
        merged = []
        for top, bottom in zip(arr[::2], arr[1::2], strict=True):
            fours = zip(top[::2], top[1::2], bottom[::2], bottom[1::2], strict=True)
            row = [a if a == b == c == d else 2 for a, b, c, d in fours]
            counts[0] -= 3 * row.count(0)
            counts[1] -= 3 * row.count(1)
            merged.append(row)
        arr = merged
    return counts
