def solution(n, wires):
    """Cutting the wire above a tower parts its subtree from the rest."""
    neighbours = {tower: [] for tower in range(1, n + 1)}
    for a, b in wires:
        neighbours[a].append(b)
        neighbours[b].append(a)
    differences = []

    def size(tower, parent):
        below = 1 + sum(size(t, tower) for t in neighbours[tower] if t != parent)
        differences.append(abs(n - 2 * below))
        return below

    size(1, None)
    return min(differences)
