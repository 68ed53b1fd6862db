CLOSERS = {"(": ")", "[": "]", "{": "}"}


def is_balanced(text):
    awaited = []
    for bracket in text:
        if bracket in CLOSERS:
            awaited.append(CLOSERS[bracket])
        elif not awaited or awaited.pop() != bracket:
            return False
    return not awaited


def solution(s):
    """Checks each rotation with a stack."""
    return sum(is_balanced(s[at:] + s[:at]) for at in range(len(s)))
