from functools import cache


def solution(arr):
    """Subtracts the most that the right side can be, where it needs the least."""

    @cache
    def most(start, end):
        values = []
        for cut in range(start + 1, end, 2):
            sign = 1 if arr[cut] == "+" else -1
            values.append(most(start, cut - 1) + sign * most(cut + 1, end))
        return max(values, default=int(arr[start]))

    return most(0, len(arr) - 1)
