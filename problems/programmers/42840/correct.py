from itertools import cycle

PATTERNS = {
    1: [1, 2, 3, 4, 5],
    2: [2, 1, 2, 3, 2, 4, 2, 5],
    3: [3, 3, 1, 1, 2, 2, 4, 4, 5, 5],
}


def solution(answers):
    scores = {
        student: sum(guess == answer for guess, answer in zip(cycle(pattern), answers))
        for student, pattern in PATTERNS.items()
    }
    return [student for student in scores if scores[student] == max(scores.values())]
