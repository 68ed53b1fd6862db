from collections import deque


def solution(bridge_length, weight, truck_weights):
    """Jumps to the moment when the next truck can enter."""
    crossing = deque()  # when each truck leaves, and its weight
    now = load = 0
    for truck in truck_weights:
        now += 1
        while load + truck > weight:
            leaves, gone = crossing.popleft()
            now = max(now, leaves)
            load -= gone
        crossing.append((now + bridge_length, truck))
        load += truck
    return now + bridge_length
