import math


def solution(cap, n, deliveries, pickups):
    """The road to a house is driven as often as the boxes from there on need."""
    to_deliver = to_pick_up = distance = 0
    for house in reversed(range(n)):
        to_deliver += deliveries[house]
        to_pick_up += pickups[house]
        distance += 2 * math.ceil(max(to_deliver, to_pick_up) / cap)
    return distance
