def solution(n):
    return [int(digit) for digit in reversed(str(n))]
