def solution(numbers):
    """Takes an equal number for a larger one."""
    larger = [-1] * len(numbers)
    waiting = []
    for at, number in enumerate(numbers):
        while waiting and numbers[waiting[-1]] <= number:
            larger[waiting.pop()] = number
        waiting.append(at)
    return larger
