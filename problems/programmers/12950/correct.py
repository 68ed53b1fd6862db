def solution(arr1, arr2):
    return [
        [a + b for a, b in zip(row1, row2, strict=True)]
        for row1, row2 in zip(arr1, arr2, strict=True)
    ]
