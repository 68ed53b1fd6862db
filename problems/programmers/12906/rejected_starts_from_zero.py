def solution(arr):
    """Takes the digit before the first to be 0, and so drops a leading 0."""
    kept = []
    previous = 0
    for digit in arr:
        if digit != previous:
            kept.append(digit)
        previous = digit
    return kept
