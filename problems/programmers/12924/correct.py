def solution(n):
    """A run of `length` numbers is 1 + ... + length, with as much added to each."""
    ways = 0
    length = least = 1
    while least <= n:
        if (n - least) % length == 0:
            ways += 1
        length += 1
        least += length
    return ways
