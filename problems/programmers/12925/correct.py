def solution(s):
    return int(s)
