def solution(number, k):
    """Forgets the removals that are left when the digits only fall."""
    kept = []
    for digit in number:
        while k and kept and kept[-1] < digit:
            kept.pop()
            k -= 1
        kept.append(digit)
    return "".join(kept)
