def solution(arr):
    """Sorts to find the least, and so loses the order."""
    return sorted(arr, reverse=True)[:-1] or [-1]
