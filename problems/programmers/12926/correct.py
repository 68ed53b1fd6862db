from string import ascii_lowercase


def solution(s, n):
    """Each case of letters wraps around on its own, and spaces stay."""
    plain = ascii_lowercase
    shifted = plain[n:] + plain[:n]
    return s.translate(str.maketrans(plain + plain.upper(), shifted + shifted.upper()))
