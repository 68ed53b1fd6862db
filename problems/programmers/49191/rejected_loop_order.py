from itertools import product


def solution(n, results):
    """Floyd-Warshall with the middle boxer innermost misses long chains."""
    boxers = range(1, n + 1)
    beats = {(winner, loser) for winner, loser in results}
    for a, b, middle in product(boxers, repeat=3):
        if (a, middle) in beats and (middle, b) in beats:
            beats.add((a, b))
    return sum(
        all(a == b or (a, b) in beats or (b, a) in beats for b in boxers)
        for a in boxers
    )
