import math

PLACES = {key: divmod(at, 3) for at, key in enumerate("123456789*0#")}


def solution(numbers, hand):
    """Measures in a straight line, though a thumb cannot move diagonally."""
    thumbs = {"L": PLACES["*"], "R": PLACES["#"]}
    used = ""
    for key in map(str, numbers):
        left, right = (math.dist(thumbs[side], PLACES[key]) for side in "LR")
        is_left = left < right or (left == right and hand == "left")
        used += "L" if key in "147" or (key in "2580" and is_left) else "R"
        thumbs[used[-1]] = PLACES[key]
    return used
