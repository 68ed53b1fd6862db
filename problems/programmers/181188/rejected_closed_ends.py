def solution(targets):
    """Hits two targets that only touch with one shot."""
    shots, last_shot = 0, -1
    for start, end in sorted(targets, key=lambda target: target[1]):
        if start > last_shot:
            shots += 1
            last_shot = end
    return shots
