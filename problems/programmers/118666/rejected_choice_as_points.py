from collections import Counter


def solution(survey, choices):
    """Gives 1 point for strong disagreement and 3 for slight: the wrong way round."""
    points = Counter()
    for (disagreeing, agreeing), choice in zip(survey, choices, strict=True):
        if choice < 4:
            points[disagreeing] += choice
        else:
            points[agreeing] += choice - 4
    return "".join(
        a if points[a] >= points[b] else b for a, b in ("RT", "CF", "JM", "AN")
    )
