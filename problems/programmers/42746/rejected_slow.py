from itertools import permutations


def solution(numbers):
    """Tries every order."""
    orders = permutations(map(str, numbers))
    return max("".join(order) for order in orders).lstrip("0") or "0"
