import math


def solution(num):
    """Looks for a remainder of 1, as in C or Java, where it is -1 below zero."""
    return "Odd" if math.fmod(num, 2) == 1 else "Even"
