def solution(numbers):
    """Scans ahead from every place."""
    larger = [-1] * len(numbers)
    for at, number in enumerate(numbers):
        for later in range(at + 1, len(numbers)):
            if numbers[later] > number:
                larger[at] = numbers[later]
                break
    return larger
