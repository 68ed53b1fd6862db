def solution(x):
    """Divides x by the sum of its digits."""
    return x % sum(map(int, str(x))) == 0
