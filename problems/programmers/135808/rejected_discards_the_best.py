def solution(k, m, score):
    """Boxes the worst apples first, so the best are the ones left over."""
    apples = sorted(score)
    return m * sum(apples[at] for at in range(0, len(apples) - m + 1, m))
