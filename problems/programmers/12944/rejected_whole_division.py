def solution(arr):
    """Divides as integers, and loses the fraction."""
    return sum(arr) // len(arr)
