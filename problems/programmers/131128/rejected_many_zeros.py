def solution(X, Y):
    """Answers "00" where only zeros are shared."""
    return "".join(d * min(X.count(d), Y.count(d)) for d in "9876543210") or "-1"
