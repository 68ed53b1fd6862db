from collections import deque


def solution(priorities, location):
    queue = deque(range(len(priorities)))
    order = []
    for highest in sorted(priorities, reverse=True):
        while priorities[queue[0]] != highest:
            queue.rotate(-1)
        order.append(queue.popleft())
    return order.index(location) + 1
