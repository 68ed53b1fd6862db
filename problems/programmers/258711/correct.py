from collections import Counter


def solution(edges):
    """A bar has one node with no way out, and an eight has one with two."""
    outs = Counter(a for a, _ in edges)
    entered = {b for _, b in edges}
    hub = next(node for node in outs if outs[node] >= 2 and node not in entered)
    bars = sum(outs[node] == 0 for node in entered)
    eights = sum(outs[node] == 2 for node in entered)
    return [hub, outs[hub] - bars - eights, bars, eights]
