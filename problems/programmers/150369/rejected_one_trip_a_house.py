def solution(cap, n, deliveries, pickups):
    """Drives to a house at most once, though it may have several loads."""
    to_deliver = to_pick_up = distance = 0
    for house in reversed(range(n)):
        to_deliver += deliveries[house]
        to_pick_up += pickups[house]
        if to_deliver > 0 or to_pick_up > 0:
            to_deliver -= cap
            to_pick_up -= cap
            distance += 2 * (house + 1)
    return distance
