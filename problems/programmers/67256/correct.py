PLACES = {key: divmod(at, 3) for at, key in enumerate("123456789*0#")}


def distance(a, b):
    return abs(PLACES[a][0] - PLACES[b][0]) + abs(PLACES[a][1] - PLACES[b][1])


def solution(numbers, hand):
    thumbs = {"L": "*", "R": "#"}
    by_preference = "LR" if hand == "left" else "RL"
    used = []
    for key in map(str, numbers):
        if key in "147":
            thumb = "L"
        elif key in "369":
            thumb = "R"
        else:
            distances = {side: distance(thumbs[side], key) for side in by_preference}
            thumb = min(distances, key=distances.get)
        thumbs[thumb] = key
        used.append(thumb)
    return "".join(used)
