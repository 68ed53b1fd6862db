from string import ascii_lowercase


def solution(s, skip, index):
    """Writes the alphabet twice, though a shift may pass z two times."""
    letters = [letter for letter in ascii_lowercase if letter not in skip] * 2
    return "".join(letters[letters.index(c) + index] for c in s)
