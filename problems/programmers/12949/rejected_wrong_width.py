def solution(arr1, arr2):
    """Gives the product the width of the first matrix, and not of the second."""
    width = range(len(arr1[0]))
    return [[sum(row[k] * arr2[k][c] for k in width) for c in width] for row in arr1]
