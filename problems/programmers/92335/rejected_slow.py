def solution(n, k):
    """Tries every divisor of a number that may have thirteen digits."""
    digits = ""
    while n:
        n, digit = divmod(n, k)
        digits = str(digit) + digits
    numbers = [int(part) for part in digits.split("0") if part not in ("", "1")]
    return sum(all(x % d for d in range(2, x)) for x in numbers)
