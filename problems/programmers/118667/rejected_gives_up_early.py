from collections import deque


def solution(queue1, queue2):
    """Gives up after as many moves as there are numbers."""
    first, second = deque(queue1), deque(queue2)
    lead = sum(first) - sum(second)
    for moves in range(2 * len(queue1) + 1):
        if lead == 0:
            return moves
        if lead > 0:
            second.append(first.popleft())
            lead -= 2 * second[-1]
        else:
            first.append(second.popleft())
            lead += 2 * first[-1]
    return -1
