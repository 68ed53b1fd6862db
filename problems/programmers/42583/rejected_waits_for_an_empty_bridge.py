def solution(bridge_length, weight, truck_weights):
    """Sends trucks in groups, though one may enter as soon as another leaves."""
    now = load = 0
    for truck in truck_weights:
        if load + truck > weight:
            now += bridge_length
            load = 0
        else:
            now += 1
        load += truck
    return now + bridge_length
