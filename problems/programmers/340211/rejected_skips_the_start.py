from collections import Counter


def solution(points, routes):
    """Misses robots that share their starting point."""
    visits = Counter()
    for route in routes:
        place, time = list(points[route[0] - 1]), 0
        for stop in route[1:]:
            for axis, goal in enumerate(points[stop - 1]):
                while place[axis] != goal:
                    place[axis] += 1 if goal > place[axis] else -1
                    time += 1
                    visits[time, tuple(place)] += 1
    return sum(count > 1 for count in visits.values())
