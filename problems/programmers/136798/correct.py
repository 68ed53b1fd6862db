def solution(number, limit, power):
    divisors = [0] * (number + 1)
    for divisor in range(1, number + 1):
        for multiple in range(divisor, number + 1, divisor):
            divisors[multiple] += 1
    return sum(power if count > limit else count for count in divisors)
