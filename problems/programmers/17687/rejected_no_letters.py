def solution(n, t, m, p):
    """Writes the digit ten as 10, where it should be A."""
    spoken = ["0"]
    for number in range(1, t * m):
        digits = ""
        while number:
            number, digit = divmod(number, n)
            digits = str(digit) + digits
        spoken.extend(digits)
    return "".join(spoken[p - 1 : t * m : m])
