def solution(n, results):
    """A rank is known if every other boxer is known to be above or below."""
    boxers = range(1, n + 1)
    beats = {boxer: set() for boxer in boxers}
    for winner, loser in results:
        beats[winner].add(loser)
    for middle in boxers:
        for boxer in boxers:
            if middle in beats[boxer]:
                beats[boxer] |= beats[middle]
    return sum(
        all(a == b or a in beats[b] or b in beats[a] for b in boxers) for a in boxers
    )
