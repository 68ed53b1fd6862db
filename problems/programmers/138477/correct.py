import heapq


def solution(k, score):
    hall, lowest = [], []
    for points in score:
        heapq.heappush(hall, points)
        if len(hall) > k:
            heapq.heappop(hall)
        lowest.append(hall[0])
    return lowest
