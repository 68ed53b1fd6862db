def solution(queue1, queue2):
    """The first queue is a window that slides round a ring of all the numbers."""
    ring = queue1 + queue2
    total, window = sum(ring), sum(queue1)
    if total % 2:
        return -1
    start, end = 0, len(queue1)
    while start < len(ring):
        if 2 * window == total:
            return start + end - len(queue1)
        if 2 * window > total:
            window -= ring[start]
            start += 1
        else:
            window += ring[end % len(ring)]
            end += 1
    return -1
