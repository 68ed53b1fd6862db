def solution(arr):
    return sum(arr) / len(arr)
