def solution(order):
    aside = []
    upcoming = 1
    for loaded, box in enumerate(order):
        if box >= upcoming:
            aside.extend(range(upcoming, box))
            upcoming = box + 1
        elif aside.pop() != box:
            return loaded
    return len(order)
