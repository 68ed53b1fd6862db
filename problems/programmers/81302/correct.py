def is_safe(room):
    """No person has another beside them, and no empty table has two beside it."""
    for r in range(5):
        for c in range(5):
            beside = [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
            cells = [room[y][x] for y, x in beside if 0 <= y < 5 and 0 <= x < 5]
            if room[r][c] == "P" and "P" in cells:
                return False
            if room[r][c] == "O" and cells.count("P") > 1:
                return False
    return True


def solution(places):
    return [int(is_safe(room)) for room in places]
