def solution(s):
    left = []
    for letter in s:
        if left and left[-1] == letter:
            left.pop()
        else:
            left.append(letter)
    return int(not left)
