def solution(people, limit):
    """Searches everybody who is left for each person's partner."""
    waiting = sorted(people)
    boats = 0
    while waiting:
        room = limit - waiting.pop()
        partners = [weight for weight in waiting if weight <= room]
        if partners:
            waiting.remove(partners[-1])
        boats += 1
    return boats
