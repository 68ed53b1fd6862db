def solution(price, money, count):
    """Returns a negative amount where the money is enough."""
    return price * count * (count + 1) // 2 - money
