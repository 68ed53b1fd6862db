def solution(players, m, k):
    """Keeps each server for k hours after the one in which it was added."""
    added = []
    for count in players:
        added.append(max(count // m - sum(added[-k:]), 0))
    return sum(added)
