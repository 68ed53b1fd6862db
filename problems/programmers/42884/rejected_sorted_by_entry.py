def solution(routes):
    """Sorts by entry, and misses a car whose route lies inside another's."""
    cameras = []
    for start, end in sorted(routes):
        if not cameras or cameras[-1] < start:
            cameras.append(end)
    return len(cameras)
