def is_balanced(text):
    for opener, closer in ("()", "[]", "{}"):
        depth = 0
        for bracket in text:
            depth += (bracket == opener) - (bracket == closer)
            if depth < 0:
                return False
        if depth:
            return False
    return True


def solution(s):
    """Balances each kind of bracket apart from the others, so "([)]" passes."""
    return sum(is_balanced(s[at:] + s[:at]) for at in range(len(s)))
