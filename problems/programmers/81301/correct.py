WORDS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]


def solution(s):
    """Words are whole and never overlap, so each can be replaced on its own."""
    for digit, word in enumerate(WORDS):
        s = s.replace(word, str(digit))
    return int(s)
