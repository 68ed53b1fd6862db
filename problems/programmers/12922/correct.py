def solution(n):
    return ("수박" * n)[:n]
