def solution(cache_size, cities):
    cache = []  # from the least recently used to the most
    time = 0
    for city in map(str.lower, cities):
        if city in cache:
            cache.remove(city)
            time += 1
        else:
            time += 5
        cache.append(city)
        if len(cache) > cache_size:
            del cache[0]
    return time
