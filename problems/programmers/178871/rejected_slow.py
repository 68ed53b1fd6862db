def solution(players, callings):
    """Searches the list for each name."""
    for name in callings:
        at = players.index(name)
        players[at - 1], players[at] = players[at], players[at - 1]
    return players
