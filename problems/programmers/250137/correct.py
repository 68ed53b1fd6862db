def solution(bandage, health, attacks):
    """Heals for all the quiet seconds before each attack at once."""
    duration, each_second, bonus = bandage
    left, previous = health, 0
    for time, damage in attacks:
        quiet = time - previous - 1
        healed = quiet * each_second + quiet // duration * bonus
        left = min(left + healed, health) - damage
        if left <= 0:
            return -1
        previous = time
    return left
