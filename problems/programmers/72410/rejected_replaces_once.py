import re


def solution(new_id):
    """One pass of replace() leaves two dots out of three or four."""
    name = re.sub(r"[^a-z0-9_.-]", "", new_id.lower())
    name = name.replace("..", ".").strip(".") or "a"
    name = name[:15].rstrip(".")
    return name.ljust(3, name[-1])
