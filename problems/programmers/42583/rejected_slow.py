def solution(bridge_length, weight, truck_weights):
    """Adds up the whole bridge again in every second."""
    bridge = [0] * bridge_length
    seconds = 0
    while truck_weights:
        seconds += 1
        bridge.pop(0)
        if sum(bridge) + truck_weights[0] <= weight:
            bridge.append(truck_weights.pop(0))
        else:
            bridge.append(0)
    return seconds + bridge_length
