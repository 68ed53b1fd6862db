def solution(x, n):
    return [x * times for times in range(1, n + 1)]
