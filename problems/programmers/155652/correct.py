from string import ascii_lowercase


def solution(s, skip, index):
    letters = [letter for letter in ascii_lowercase if letter not in skip]
    return "".join(letters[(letters.index(c) + index) % len(letters)] for c in s)
