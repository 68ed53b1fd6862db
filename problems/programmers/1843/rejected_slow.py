def solution(arr):
    """Tries every order, and remembers nothing."""

    def extremes(start, end):
        values = [int(arr[start])] if start == end else []
        for cut in range(start + 1, end, 2):
            sign = 1 if arr[cut] == "+" else -1
            left, right = extremes(start, cut - 1), extremes(cut + 1, end)
            values += [a + sign * b for a in left for b in right]
        return min(values), max(values)

    return extremes(0, len(arr) - 1)[1]
