def solution(numbers):
    """Sets the lowest 0 bit, and clears the 1 below it if there is one."""
    answers = []
    for x in numbers:
        lowest_zero = ~x & (x + 1)
        answers.append(x + lowest_zero - lowest_zero // 2)
    return answers
