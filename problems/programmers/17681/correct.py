def solution(n, arr1, arr2):
    rows = [f"{a | b:0{n}b}" for a, b in zip(arr1, arr2, strict=True)]
    return [row.replace("1", "#").replace("0", " ") for row in rows]
