def solution(s):
    parts = lead = 0
    for letter in s:
        if lead == 0:
            parts += 1
            first = letter
        lead += 1 if letter == first else -1
    return parts
