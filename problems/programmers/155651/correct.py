from itertools import accumulate


def minutes(time):
    return int(time[:2]) * 60 + int(time[3:])


def solution(book_time):
    """As many rooms are needed as are in use, or being cleaned, at the busiest time."""
    changes = [0] * (24 * 60 + 10)
    for start, end in book_time:
        changes[minutes(start)] += 1
        changes[minutes(end) + 10] -= 1
    return max(accumulate(changes))
