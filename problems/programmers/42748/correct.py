def solution(array, commands):
    """Positions count from 1, and the slice includes both of its ends."""
    return [sorted(array[i - 1 : j])[k - 1] for i, j, k in commands]
