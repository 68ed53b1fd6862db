from itertools import pairwise


def solution(phone_book):
    """In sorted order, a prefix comes just before a number that starts with it."""
    return not any(b.startswith(a) for a, b in pairwise(sorted(phone_book)))
