def solution(number, k):
    """A digit is worth removing whenever a larger one follows it."""
    length = len(number) - k
    kept = []
    for digit in number:
        while k and kept and kept[-1] < digit:
            kept.pop()
            k -= 1
        kept.append(digit)
    return "".join(kept[:length])
