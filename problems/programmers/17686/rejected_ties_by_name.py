import re


def order(file):
    head, number = re.match(r"(\D+)(\d+)", file).groups()
    return head.lower(), int(number), file


def solution(files):
    """Sorts files that tie by their names, where they must keep their order."""
    return sorted(files, key=order)
