def solution(n):
    following = n + 1
    while following.bit_count() != n.bit_count():
        following += 1
    return following
