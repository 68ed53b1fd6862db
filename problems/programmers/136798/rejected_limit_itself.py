def solution(number, limit, power):
    """Replaces a weapon that is exactly at the limit."""
    divisors = [0] * (number + 1)
    for divisor in range(1, number + 1):
        for multiple in range(divisor, number + 1, divisor):
            divisors[multiple] += 1
    return sum(count if count < limit else power for count in divisors)
