def solution(wallpaper):
    """Sees only the first file of each row."""
    rows = [r for r, row in enumerate(wallpaper) if "#" in row]
    columns = [wallpaper[r].index("#") for r in rows]
    return [rows[0], min(columns), rows[-1] + 1, max(columns) + 1]
