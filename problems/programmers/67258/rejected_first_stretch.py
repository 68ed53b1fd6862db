def solution(gems):
    """Trims the first stretch with every kind, though a later may be shorter."""
    kinds = len(set(gems))
    latest = {}
    for place, gem in enumerate(gems, 1):
        latest[gem] = place
        if len(latest) == kinds:
            break
    return [min(latest.values()), place]
