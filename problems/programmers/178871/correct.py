def solution(players, callings):
    places = {name: at for at, name in enumerate(players)}
    for name in callings:
        at = places[name]
        passed = players[at - 1]
        players[at - 1], players[at] = name, passed
        places[name], places[passed] = at - 1, at
    return players
