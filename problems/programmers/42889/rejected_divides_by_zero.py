def solution(N, stages):
    """Divides by zero at a stage that nobody has reached."""
    reached = len(stages)
    rates = {}
    for stage in range(1, N + 1):
        stuck = stages.count(stage)
        rates[stage] = stuck / reached
        reached -= stuck
    return sorted(rates, key=rates.get, reverse=True)
