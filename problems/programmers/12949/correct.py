from operator import mul


def solution(arr1, arr2):
    columns = list(zip(*arr2, strict=True))
    return [[sum(map(mul, row, column)) for column in columns] for row in arr1]
