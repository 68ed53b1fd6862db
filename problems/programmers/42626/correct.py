import heapq


def solution(scoville, K):
    heapq.heapify(scoville)
    mixes = 0
    while scoville[0] < K:
        if len(scoville) == 1:
            return -1
        mildest = heapq.heappop(scoville)
        heapq.heapreplace(scoville, mildest + 2 * scoville[0])
        mixes += 1
    return mixes
