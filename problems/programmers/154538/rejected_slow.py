from collections import deque


def solution(x, y, n):
    """Searches on from x, and queues the same number many times over."""
    queue = deque([(x, 0)])
    while queue:
        number, steps = queue.popleft()
        if number == y:
            return steps
        for after in number + n, number * 2, number * 3:
            if after <= y:
                queue.append((after, steps + 1))
    return -1
