def solution(X, Y):
    """Each digit is used as often as the number with fewer of it has it."""
    shared = "".join(d * min(X.count(d), Y.count(d)) for d in "9876543210")
    if not shared:
        return "-1"
    return "0" if shared[0] == "0" else shared
