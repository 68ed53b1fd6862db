def solution(arr, divisor):
    """Forgets to sort."""
    return [number for number in arr if number % divisor == 0] or [-1]
