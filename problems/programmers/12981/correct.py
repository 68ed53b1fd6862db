def solution(n, words):
    """Finds the first word that is a repeat or does not follow the one before."""
    for at in range(1, len(words)):
        if words[at][0] != words[at - 1][-1] or words[at] in words[:at]:
            return [at % n + 1, at // n + 1]
    return [0, 0]
