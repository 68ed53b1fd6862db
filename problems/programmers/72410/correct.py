import re


def solution(new_id):
    name = re.sub(r"[^a-z0-9_.-]", "", new_id.lower())
    name = re.sub(r"\.+", ".", name).strip(".") or "a"
    name = name[:15].rstrip(".")
    return name.ljust(3, name[-1])
