def solution(prices):
    """Takes an equal price for a drop."""
    lasted = list(range(len(prices) - 1, -1, -1))
    waiting = []
    for now, price in enumerate(prices):
        while waiting and prices[waiting[-1]] >= price:
            second = waiting.pop()
            lasted[second] = now - second
        waiting.append(now)
    return lasted
