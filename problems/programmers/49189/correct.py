def solution(n, edge):
    """Spreads from node 1 a layer at a time. The last layer is the farthest."""
    neighbours = [[] for _ in range(n + 1)]
    for a, b in edge:
        neighbours[a].append(b)
        neighbours[b].append(a)
    seen, layer = {1}, {1}
    while following := {b for a in layer for b in neighbours[a]} - seen:
        seen |= following
        layer = following
    return len(layer)
