def solution(X, Y):
    """Searches a list for each digit, and removes it from there."""
    left, shared = list(Y), []
    for digit in X:
        if digit in left:
            left.remove(digit)
            shared.append(digit)
    answer = "".join(sorted(shared, reverse=True)) or "-1"
    return "0" if answer[0] == "0" else answer
