def solution(d, budget):
    """Pays in the given order, not the cheapest first."""
    paid = 0
    for amount in d:
        if amount <= budget:
            budget -= amount
            paid += 1
    return paid
