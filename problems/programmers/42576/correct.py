from collections import Counter


def solution(participant, completion):
    [name] = Counter(participant) - Counter(completion)
    return name
