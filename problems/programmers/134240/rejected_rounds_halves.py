def solution(food):
    """Rounds half of an odd count, which is sometimes up."""
    half = "".join(str(kind) * round(count / 2) for kind, count in enumerate(food))
    return half + "0" + half[::-1]
