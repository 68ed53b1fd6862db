def solution(n, edge):
    """Takes from a stack, so the first way to a node need not be the shortest."""
    neighbours = [[] for _ in range(n + 1)]
    for a, b in edge:
        neighbours[a].append(b)
        neighbours[b].append(a)
    distances, stack = {1: 0}, [1]
    while stack:
        a = stack.pop()
        for b in neighbours[a]:
            if b not in distances:
                distances[b] = distances[a] + 1
                stack.append(b)
    return list(distances.values()).count(max(distances.values()))
