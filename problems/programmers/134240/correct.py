def solution(food):
    half = "".join(str(kind) * (count // 2) for kind, count in enumerate(food))
    return half + "0" + half[::-1]
