def solution(arr):
    """Takes digits off the front of a list, which moves all the others."""
    kept = [arr.pop(0)]
    while arr:
        digit = arr.pop(0)
        if digit != kept[-1]:
            kept.append(digit)
    return kept
