def solution(keymap, targets):
    presses = {}
    for key in keymap:
        for count, letter in enumerate(key, 1):
            presses[letter] = min(count, presses.get(letter, count))
    return [
        sum(presses[letter] for letter in target) if set(target) <= set(presses) else -1
        for target in targets
    ]
