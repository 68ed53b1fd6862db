def solution(players, callings):
    """Does not record the new place of the runner who was passed."""
    places = {name: at for at, name in enumerate(players)}
    for name in callings:
        at = places[name]
        players[at - 1], players[at] = players[at], players[at - 1]
        places[name] -= 1
    return players
