def solution(numbers, target):
    """Counts a way as soon as it meets the target, though numbers are left."""

    def ways(at, total):
        if total == target:
            return 1
        if at == len(numbers):
            return 0
        return ways(at + 1, total + numbers[at]) + ways(at + 1, total - numbers[at])

    return ways(0, 0)
