def solution(word):
    """Reads the word in base five, which forgets the shorter words in between."""
    skipped = [625, 125, 25, 5, 1]
    return sum("AEIOU".index(vowel) * skipped[i] + 1 for i, vowel in enumerate(word))
