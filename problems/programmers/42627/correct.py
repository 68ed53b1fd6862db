import heapq


def solution(jobs):
    coming = sorted(jobs, reverse=True)
    waiting = []
    now = total = 0
    while coming or waiting:
        if not waiting:
            now = max(now, coming[-1][0])
        while coming and coming[-1][0] <= now:
            start, duration = coming.pop()
            heapq.heappush(waiting, (duration, start))
        duration, start = heapq.heappop(waiting)
        now += duration
        total += now - start
    return total // len(jobs)
