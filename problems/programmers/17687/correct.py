def written(number, base):
    digits = ""
    while number:
        number, digit = divmod(number, base)
        digits = "0123456789ABCDEF"[digit] + digits
    return digits or "0"


def solution(n, t, m, p):
    spoken = []
    number = 0
    while len(spoken) < t * m:
        spoken.extend(written(number, n))
        number += 1
    return "".join(spoken[p - 1 : t * m : m])
