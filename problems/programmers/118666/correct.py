from collections import Counter


def solution(survey, choices):
    points = Counter()
    for (_, agreeing), choice in zip(survey, choices, strict=True):
        # Points for the other type count as points against this one.
        points[agreeing] += choice - 4
    return "".join(
        max(pair, key=points.__getitem__) for pair in ("RT", "CF", "JM", "AN")
    )
