def solution(n, info):
    """Wins each ring by one arrow or leaves it alone. Spare arrows go to 0 points."""
    plans = [(0, [])]
    for ring, theirs in enumerate(info[:10]):
        points = 10 - ring
        lost = points if theirs else 0
        left_alone = [(lead - lost, [*shots, 0]) for lead, shots in plans]
        won = [(lead + points, [*shots, theirs + 1]) for lead, shots in plans]
        plans = left_alone + [plan for plan in won if sum(plan[1]) <= n]
    lead, lowest_first = max(
        (lead, [n - sum(shots), *shots[::-1]]) for lead, shots in plans
    )
    return lowest_first[::-1] if lead > 0 else [-1]
