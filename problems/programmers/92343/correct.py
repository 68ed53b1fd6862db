def solution(info, edges):
    """Only the set of visited nodes matters, not the order of the visits."""
    best = 1
    herds = {frozenset([0])}
    while herds:
        grown = {
            herd | {child}
            for herd in herds
            for parent, child in edges
            if parent in herd and child not in herd
        }
        herds = set()
        for herd in grown:
            wolves = sum(info[node] for node in herd)
            sheep = len(herd) - wolves
            if sheep > wolves:
                herds.add(herd)
                best = max(best, sheep)
    return best
