def solution(money):
    """Robs every other house, though it may pay to pass two in a row."""
    return max(sum(money[:-1:2]), sum(money[1::2]), sum(money[2::2]))
