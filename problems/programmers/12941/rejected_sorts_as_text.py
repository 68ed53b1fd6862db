def solution(A, B):
    """Sorts the numbers as text, as JavaScript does unless told otherwise."""
    pairs = zip(sorted(A, key=str), sorted(B, key=str, reverse=True), strict=True)
    return sum(a * b for a, b in pairs)
