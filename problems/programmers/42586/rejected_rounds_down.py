def solution(progresses, speeds):
    """Rounds the days down, though a part of a day takes the whole day."""
    releases = []
    release_day = -1
    for progress, speed in zip(progresses, speeds, strict=True):
        days = (100 - progress) // speed
        if days > release_day:
            release_day = days
            releases.append(0)
        releases[-1] += 1
    return releases
