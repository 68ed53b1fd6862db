def solution(numbers):
    """Counts up until few enough bits differ."""
    answers = []
    for x in numbers:
        y = x + 1
        while bin(x ^ y).count("1") > 2:
            y += 1
        answers.append(y)
    return answers
