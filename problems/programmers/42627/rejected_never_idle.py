def solution(jobs):
    """Takes the shortest job when none is waiting, not the one that comes first."""
    left = sorted((duration, start) for start, duration in jobs)
    now = total = 0
    while left:
        waiting = [job for job in left if job[1] <= now] or left
        duration, start = waiting[0]
        left.remove(waiting[0])
        now = max(now, start) + duration
        total += now - start
    return total // len(jobs)
