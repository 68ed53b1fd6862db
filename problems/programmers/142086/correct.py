def solution(s):
    last = {}
    distances = []
    for at, letter in enumerate(s):
        distances.append(at - last[letter] if letter in last else -1)
        last[letter] = at
    return distances
