HARDNESS = {"diamond": 25, "iron": 5, "stone": 1}


def solution(picks, minerals):
    """Of the groups of five that can be reached, the hardest gets the best pick."""
    strengths = [25] * picks[0] + [5] * picks[1] + [1] * picks[2]
    reached = [HARDNESS[mineral] for mineral in minerals[: 5 * len(strengths)]]
    groups = [reached[at : at + 5] for at in range(0, len(reached), 5)]
    groups.sort(key=lambda group: (group.count(25), group.count(5)), reverse=True)
    return sum(
        max(hardness // strength, 1)
        for group, strength in zip(groups, strengths, strict=False)
        for hardness in group
    )
