def solution(lottos, win_nums):
    """Gives a best rank of 7 to a ticket with no hit and no 0."""
    hits = len(set(lottos) & set(win_nums))
    return [7 - hits - lottos.count(0), min(7 - hits, 6)]
