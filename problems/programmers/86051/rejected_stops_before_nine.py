def solution(numbers):
    """Uses range(9), which ends at 8."""
    return sum(digit for digit in range(9) if digit not in numbers)
