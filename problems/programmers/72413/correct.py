import heapq


def cheapest_from(start, neighbours):
    costs = {}
    heap = [(0, start)]
    while heap:
        cost, place = heapq.heappop(heap)
        if place not in costs:
            costs[place] = cost
            for other, fare in neighbours[place]:
                if other not in costs:
                    heapq.heappush(heap, (cost + fare, other))
    return costs


def solution(n, s, a, b, fares):
    """Tries every place as the one where the two part."""
    neighbours = {place: [] for place in range(1, n + 1)}
    for c, d, fare in fares:
        neighbours[c].append((d, fare))
        neighbours[d].append((c, fare))
    shared, to_a, to_b = (cheapest_from(end, neighbours) for end in (s, a, b))
    return min(shared[place] + to_a[place] + to_b[place] for place in shared)
