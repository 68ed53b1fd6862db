def solution(arr):
    least = min(arr)
    return [number for number in arr if number != least] or [-1]
