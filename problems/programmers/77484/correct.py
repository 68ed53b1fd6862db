def solution(lottos, win_nums):
    """At best every 0 is a hit, and at worst none is."""
    hits = len(set(lottos) & set(win_nums))
    return [min(7 - hits - lottos.count(0), 6), min(7 - hits, 6)]
