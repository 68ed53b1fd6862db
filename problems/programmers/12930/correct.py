def solution(s):
    letters = []
    place = 0
    for letter in s:
        letters.append(letter.lower() if place % 2 else letter.upper())
        place = 0 if letter == " " else place + 1
    return "".join(letters)
