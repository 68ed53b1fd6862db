from collections import deque


def solution(queue1, queue2):
    """Adds both queues up again for each move."""
    first, second = deque(queue1), deque(queue2)
    for moves in range(4 * len(queue1)):
        if sum(first) == sum(second):
            return moves
        if sum(first) > sum(second):
            second.append(first.popleft())
        else:
            first.append(second.popleft())
    return -1
