def solution(name, yearning, photo):
    """Searches the photo as one text, so a name is found inside a longer one."""
    points = dict(zip(name, yearning, strict=True))
    return [sum(points[n] for n in name if n in " ".join(people)) for people in photo]
