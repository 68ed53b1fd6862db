from collections import Counter


def solution(edges):
    """Takes a number that no node has for a bar of one node."""
    outs = Counter(a for a, _ in edges)
    entered = {b for _, b in edges}
    hub = next(node for node in outs if outs[node] >= 2 and node not in entered)
    bars = sum(outs[node] == 0 for node in range(1, max(map(max, edges)) + 1))
    eights = sum(outs[node] == 2 for node in entered)
    return [hub, outs[hub] - bars - eights, bars, eights]
