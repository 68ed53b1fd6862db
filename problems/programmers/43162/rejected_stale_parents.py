def solution(n, computers):
    """Counts the different parents in a union-find, where it should count roots."""
    parent = list(range(n))

    def root(a):
        while parent[a] != a:
            a = parent[a]
        return a

    for a in range(n):
        for b in range(n):
            if computers[a][b]:
                low, high = sorted([root(a), root(b)])
                parent[high] = low
    return len(set(parent))
