def solution(n):
    return sum(divisor for divisor in range(1, n + 1) if n % divisor == 0)
