def solution(n, info):
    """Of the plans with the best lead, takes the one with the highest rings."""
    plans = [(0, [])]
    for ring, theirs in enumerate(info[:10]):
        points = 10 - ring
        lost = points if theirs else 0
        left_alone = [(lead - lost, [*shots, 0]) for lead, shots in plans]
        won = [(lead + points, [*shots, theirs + 1]) for lead, shots in plans]
        plans = left_alone + [plan for plan in won if sum(plan[1]) <= n]
    lead, shots = max(plans)
    return [*shots, n - sum(shots)] if lead > 0 else [-1]
