import math


def is_prime(number):
    return number > 1 and all(number % d for d in range(2, math.isqrt(number) + 1))


def solution(n, k):
    digits = ""
    while n:
        n, digit = divmod(n, k)
        digits = str(digit) + digits
    return sum(is_prime(int(part)) for part in digits.split("0") if part)
