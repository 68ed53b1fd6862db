def solution(storey):
    """Clears the last digit by going down or up, whichever is cheaper in all."""
    if storey <= 1:
        return storey
    rest, digit = divmod(storey, 10)
    return min(digit + solution(rest), 10 - digit + solution(rest + 1))
