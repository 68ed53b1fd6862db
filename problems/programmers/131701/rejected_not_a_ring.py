from itertools import accumulate


def solution(elements):
    """Leaves out the runs that go round the end."""
    sums = set()
    for start in range(len(elements)):
        sums.update(accumulate(elements[start:]))
    return len(sums)
