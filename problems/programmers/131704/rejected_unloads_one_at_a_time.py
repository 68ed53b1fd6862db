def solution(order):
    """Takes at most one box off the side belt for each box that arrives."""
    aside = []
    loaded = 0
    for box in range(1, len(order) + 1):
        aside.append(box)
        if aside[-1] == order[loaded]:
            aside.pop()
            loaded += 1
    return loaded
