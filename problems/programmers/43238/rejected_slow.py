from heapq import heapify, heapreplace


def solution(n, times):
    """Sends people to the desks one at a time."""
    desks = [(time, time) for time in times]
    heapify(desks)
    for _ in range(n):
        end, time = desks[0]
        heapreplace(desks, (end + time, time))
    return end
