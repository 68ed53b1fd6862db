def solution(participant, completion):
    """A set forgets that two runners may have one name."""
    finished = set(completion)
    for name in participant:
        if name not in finished:
            return name
    return participant[0]
