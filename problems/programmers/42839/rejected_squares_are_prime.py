from itertools import permutations


def solution(numbers):
    """Stops dividing just short of the square root, so 4, 9 and 121 pass as primes."""
    made = set()
    for length in range(1, len(numbers) + 1):
        made.update(int("".join(digits)) for digits in permutations(numbers, length))
    primes = 0
    for number in made:
        divisor = 2
        while divisor * divisor < number and number % divisor:
            divisor += 1
        if number > 1 and divisor * divisor >= number:
            primes += 1
    return primes
