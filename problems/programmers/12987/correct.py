def solution(A, B):
    """From the lowest up, each number beats the lowest rival left, if it can."""
    rivals = sorted(A)
    wins = 0
    for number in sorted(B):
        if number > rivals[wins]:
            wins += 1
    return wins
