def solution(participant, completion):
    """Each removal searches the list."""
    for name in completion:
        participant.remove(name)
    return participant[0]
