def solution(gems):
    """Builds the stretch's set anew at each step."""
    kinds = len(set(gems))
    best, start = [1, len(gems)], 0
    for end in range(len(gems)):
        while len(set(gems[start : end + 1])) == kinds:
            if end - start < best[1] - best[0]:
                best = [start + 1, end + 1]
            start += 1
    return best
