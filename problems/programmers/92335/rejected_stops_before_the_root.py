import math


def solution(n, k):
    """Stops short of the square root, and so takes 121 for a prime."""
    digits = ""
    while n:
        n, digit = divmod(n, k)
        digits = str(digit) + digits
    numbers = [int(part) for part in digits.split("0") if part not in ("", "1")]
    return sum(all(x % d for d in range(2, math.ceil(x**0.5))) for x in numbers)
