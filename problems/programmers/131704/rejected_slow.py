def solution(order):
    """Searches the whole side belt for each box."""
    aside = []
    upcoming = 1
    for loaded, box in enumerate(order):
        if box not in aside:
            aside.extend(range(upcoming, box + 1))
            upcoming = box + 1
        if aside.pop() != box:
            return loaded
    return len(order)
