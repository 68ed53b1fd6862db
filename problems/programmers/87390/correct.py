def solution(n, left, right):
    return [max(divmod(at, n)) + 1 for at in range(left, right + 1)]
