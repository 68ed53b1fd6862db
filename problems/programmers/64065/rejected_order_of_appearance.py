import re


def solution(s):
    """Takes the sets to come from the smallest to the largest."""
    return [int(number) for number in dict.fromkeys(re.findall("[0-9]+", s))]
