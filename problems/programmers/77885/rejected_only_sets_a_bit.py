def solution(numbers):
    """Sets the lowest 0 bit, but does not use the second change."""
    return [x | (x + 1) for x in numbers]
