def solution(A, B):
    """Searches the team from its lowest number for each rival."""
    team = sorted(B)
    for rival in A:
        for number in team:
            if number > rival:
                team.remove(number)
                break
    return len(B) - len(team)
