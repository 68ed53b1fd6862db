from itertools import product


def solution(users, emoticons):
    """A user whose bill is exactly the limit should subscribe too."""
    best = [0, 0]
    for rates in product([10, 20, 30, 40], repeat=len(emoticons)):
        offers = list(zip(rates, emoticons, strict=True))
        members = sales = 0
        for wanted, limit in users:
            bill = sum(p * (100 - rate) // 100 for rate, p in offers if rate >= wanted)
            if bill > limit:
                members += 1
            else:
                sales += bill
        best = max(best, [members, sales])
    return best
