def solution(targets):
    """Fires just before the earliest end of a target that is still flying."""
    shots = last_shot = 0
    for start, end in sorted(targets, key=lambda target: target[1]):
        if start >= last_shot:
            shots += 1
            last_shot = end
    return shots
