def solution(array, commands):
    """Sorts numbers as text, as JavaScript's sort() does: 10 comes before 9."""
    return [sorted(array[i - 1 : j], key=str)[k - 1] for i, j, k in commands]
