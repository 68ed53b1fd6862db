def solution(routes):
    """A camera goes where the first car that has not been seen leaves."""
    cameras = []
    for start, end in sorted(routes, key=lambda route: route[1]):
        if not cameras or cameras[-1] < start:
            cameras.append(end)
    return len(cameras)
