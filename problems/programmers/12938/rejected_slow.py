def solution(n, s):
    """Adds one to the least number, s times over."""
    numbers = [0] * n
    for _ in range(s):
        numbers[numbers.index(min(numbers))] += 1
    return sorted(numbers) if s >= n else [-1]
