def solution(s):
    """Measures from a letter's first place, not from its latest."""
    return [at - s.index(letter) or -1 for at, letter in enumerate(s)]
