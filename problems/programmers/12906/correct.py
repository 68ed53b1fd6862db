def solution(arr):
    kept = []
    for digit in arr:
        if not kept or kept[-1] != digit:
            kept.append(digit)
    return kept
