def solution(n, edge):
    """Reads all the edges again for each node."""
    distances, queue = {1: 0}, [1]
    for node in queue:
        for a, b in edge:
            if node in (a, b) and a + b - node not in distances:
                distances[a + b - node] = distances[node] + 1
                queue.append(a + b - node)
    return list(distances.values()).count(max(distances.values()))
