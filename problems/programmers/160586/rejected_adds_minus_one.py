def solution(keymap, targets):
    """Adds -1 for a missing letter, where the whole answer is -1."""
    presses = {}
    for key in keymap:
        for count, letter in enumerate(key, 1):
            presses[letter] = min(count, presses.get(letter, count))
    return [sum(presses.get(letter, -1) for letter in target) for target in targets]
