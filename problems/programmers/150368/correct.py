from itertools import product

RATES = [10, 20, 30, 40]


def solution(users, emoticons):
    best = [0, 0]
    for rates in product(RATES, repeat=len(emoticons)):
        bills = [0] * 4  # for users who want at least 10%, 20%, 30% and 40%
        for rate, price in zip(rates, emoticons, strict=True):
            for level in range(rate // 10):
                bills[level] += price * (100 - rate) // 100
        members = sales = 0
        for wanted, limit in users:
            bill = bills[(wanted - 1) // 10]
            if bill >= limit:
                members += 1
            else:
                sales += bill
        best = max(best, [members, sales])
    return best
