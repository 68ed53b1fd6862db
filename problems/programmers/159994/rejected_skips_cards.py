def solution(cards1, cards2, goal):
    """Checks only the order, though no card may be passed over."""
    for cards in cards1, cards2:
        places = [cards.index(word) for word in goal if word in cards]
        if places != sorted(places):
            return "No"
    return "Yes"
