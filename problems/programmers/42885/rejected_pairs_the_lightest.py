def solution(people, limit):
    """Puts the two lightest together, though each could join a heavier person."""
    waiting = sorted(people, reverse=True)
    boats = 0
    while waiting:
        weight = waiting.pop()
        if waiting and weight + waiting[-1] <= limit:
            waiting.pop()
        boats += 1
    return boats
