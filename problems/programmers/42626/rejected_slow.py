def solution(scoville, K):
    """Sorts all the foods again for every mix."""
    mixes = 0
    while min(scoville) < K:
        if len(scoville) == 1:
            return -1
        scoville.sort(reverse=True)
        scoville.append(scoville.pop() + 2 * scoville.pop())
        mixes += 1
    return mixes
