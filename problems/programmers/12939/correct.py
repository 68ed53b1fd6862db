def solution(s):
    numbers = [int(word) for word in s.split()]
    return f"{min(numbers)} {max(numbers)}"
