def solution(n):
    return sum(map(int, str(n)))
