def solution(cap, n, deliveries, pickups):
    """Looks at every house again for each trip."""
    distance = 0
    while any(deliveries) or any(pickups):
        distance += 2 * max(h + 1 for h in range(n) if deliveries[h] or pickups[h])
        for boxes in deliveries, pickups:
            room = cap
            for house in reversed(range(n)):
                taken = min(room, boxes[house])
                boxes[house] -= taken
                room -= taken
    return distance
