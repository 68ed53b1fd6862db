def solution(targets):
    """Goes through all the remaining targets after every shot."""
    shots = 0
    while targets:
        shot = min(end for _, end in targets)
        targets = [target for target in targets if target[0] >= shot]
        shots += 1
    return shots
