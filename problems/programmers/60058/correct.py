def solution(p):
    """A wrong part wraps all that follows it, so its end waits in `back`."""
    front = back = part = ""
    depth = 0
    for bracket in p:
        part += bracket
        depth += 1 if bracket == "(" else -1
        if depth == 0:
            if part[0] == "(":
                front += part
            else:
                front += "("
                back = ")" + part[1:-1].translate(str.maketrans("()", ")(")) + back
            part = ""
    return front + back
