def solution(p):
    """Reverses the order of the brackets, where each must be turned round."""
    depth = 0
    for end, bracket in enumerate(p, 1):
        depth += 1 if bracket == "(" else -1
        if depth == 0:
            u, v = p[:end], p[end:]
            if u[0] == "(":
                return u + solution(v)
            return "(" + solution(v) + ")" + u[1:-1][::-1]
    return ""
