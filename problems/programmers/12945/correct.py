def solution(n):
    current, following = 0, 1
    for _ in range(n):
        current, following = following, (current + following) % 1234567
    return current
