from string import ascii_uppercase


def solution(msg):
    numbers = {letter: at for at, letter in enumerate(ascii_uppercase, 1)}
    output = []
    word = ""
    for letter in msg:
        if word + letter not in numbers:
            output.append(numbers[word])
            numbers[word + letter] = len(numbers) + 1
            word = ""
        word += letter
    return [*output, numbers[word]]
