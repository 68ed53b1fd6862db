def solution(bandage, health, attacks):
    """Checks for death only at the end, by when the character may have healed."""
    duration, each_second, bonus = bandage
    left, previous = health, 0
    for time, damage in attacks:
        quiet = time - previous - 1
        healed = quiet * each_second + quiet // duration * bonus
        left = min(left + healed, health) - damage
        previous = time
    return left if left > 0 else -1
