def solution(topping):
    """Builds both sides' sets anew for each cut."""
    cuts = range(1, len(topping))
    return sum(len(set(topping[:at])) == len(set(topping[at:])) for at in cuts)
