def solution(ingredient):
    """Searches from the bottom again after each burger."""
    burgers = at = 0
    while at < len(ingredient):
        if ingredient[at : at + 4] == [1, 2, 3, 1]:
            del ingredient[at : at + 4]
            burgers += 1
            at = 0
        else:
            at += 1
    return burgers
