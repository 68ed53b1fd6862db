def solution(wallpaper):
    rows = [r for r, row in enumerate(wallpaper) if "#" in row]
    left = min(wallpaper[r].index("#") for r in rows)
    right = max(wallpaper[r].rindex("#") for r in rows)
    return [rows[0], left, rows[-1] + 1, right + 1]
