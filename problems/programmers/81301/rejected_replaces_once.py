WORDS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]


def solution(s):
    """Replaces only the first of each word, as JavaScript's replace() does."""
    for digit, word in enumerate(WORDS):
        s = s.replace(word, str(digit), 1)
    return int(s)
