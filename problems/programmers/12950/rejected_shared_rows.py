def solution(arr1, arr2):
    """Makes the answer by repeating one list, so that all its rows are the same."""
    total = [[0] * len(arr1[0])] * len(arr1)
    for r, row in enumerate(arr1):
        for c, number in enumerate(row):
            total[r][c] = number + arr2[r][c]
    return total
