HARDNESS = {"diamond": 25, "iron": 5, "stone": 1}


def solution(picks, minerals):
    """Also sorts the groups that lie beyond the last pick."""
    strengths = [25] * picks[0] + [5] * picks[1] + [1] * picks[2]
    values = [HARDNESS[mineral] for mineral in minerals]
    groups = [values[at : at + 5] for at in range(0, len(values), 5)]
    groups.sort(key=lambda group: (group.count(25), group.count(5)), reverse=True)
    return sum(
        max(hardness // strength, 1)
        for group, strength in zip(groups, strengths, strict=False)
        for hardness in group
    )
