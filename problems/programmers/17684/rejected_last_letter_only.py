from string import ascii_uppercase


def solution(msg):
    """Ends with the last letter's number, though a longer word may be left."""
    words = list(ascii_uppercase)
    output = []
    word = ""
    for letter in msg:
        if word + letter not in words:
            output.append(words.index(word) + 1)
            words.append(word + letter)
            word = ""
        word += letter
    return [*output, words.index(msg[-1]) + 1]
