def solution(A, B):
    pairs = zip(sorted(A), sorted(B, reverse=True), strict=True)
    return sum(a * b for a, b in pairs)
