def solution(word):
    """Each earlier vowel at a place skips all the words that begin that way."""
    skipped = [781, 156, 31, 6, 1]
    return sum("AEIOU".index(vowel) * skipped[i] + 1 for i, vowel in enumerate(word))
