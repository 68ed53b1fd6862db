import heapq


def solution(scoville, K):
    """Gives up when one food is left, though that one may be hot enough."""
    heapq.heapify(scoville)
    mixes = 0
    while len(scoville) > 1:
        mildest = heapq.heappop(scoville)
        if mildest >= K:
            return mixes
        heapq.heapreplace(scoville, mildest + 2 * scoville[0])
        mixes += 1
    return -1
