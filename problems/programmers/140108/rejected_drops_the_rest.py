def solution(s):
    """Does not count a last part whose counts never meet."""
    parts = lead = 0
    for letter in s:
        if lead == 0:
            first = letter
        lead += 1 if letter == first else -1
        if lead == 0:
            parts += 1
    return parts
