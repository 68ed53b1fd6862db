def solution(a, b):
    return (a + b) * (abs(a - b) + 1) // 2
