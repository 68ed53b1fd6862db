import heapq


def solution(N, road, K):
    neighbours = {town: [] for town in range(1, N + 1)}
    for a, b, hours in road:
        neighbours[a].append((b, hours))
        neighbours[b].append((a, hours))
    reached = set()
    heap = [(0, 1)]
    while heap and heap[0][0] <= K:
        so_far, town = heapq.heappop(heap)
        if town not in reached:
            reached.add(town)
            for other, hours in neighbours[town]:
                heapq.heappush(heap, (so_far + hours, other))
    return len(reached)
