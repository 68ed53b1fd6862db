import re


def order(file):
    head, number = re.match(r"(\D+)(\d+)", file).groups()
    return head.lower(), int(number)


def solution(files):
    return sorted(files, key=order)
