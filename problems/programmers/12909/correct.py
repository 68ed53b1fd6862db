def solution(s):
    depth = 0
    for bracket in s:
        depth += 1 if bracket == "(" else -1
        if depth < 0:
            return False
    return depth == 0
