def solution(topping):
    """A kind is on the left from its first place, and on the right until its last."""
    last = {kind: at for at, kind in enumerate(topping)}
    left, right = set(), len(last)
    fair = 0
    for at, kind in enumerate(topping):
        left.add(kind)
        if last[kind] == at:
            right -= 1
        if len(left) == right:
            fair += 1
    return fair
