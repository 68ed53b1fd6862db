from collections import deque


def solution(cache_size, cities):
    """A hit does not make the city recent again."""
    cache = deque(maxlen=cache_size)
    time = 0
    for city in map(str.lower, cities):
        if city in cache:
            time += 1
        else:
            time += 5
            cache.append(city)
    return time
