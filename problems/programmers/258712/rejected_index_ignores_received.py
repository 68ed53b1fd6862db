from collections import Counter


def solution(friends, gifts):
    """The gift index counts what was given, and does not subtract what was received."""
    given, index = Counter(), Counter()
    for giver, taker in map(str.split, gifts):
        given[giver, taker] += 1
        index[giver] += 1
    return max(
        sum((given[a, b], index[a]) > (given[b, a], index[b]) for b in friends)
        for a in friends
    )
