def solution(n, arr1, arr2):
    """Loses the blanks that a row starts with."""
    rows = [f"{a | b:b}" for a, b in zip(arr1, arr2, strict=True)]
    return [row.replace("1", "#").replace("0", " ") for row in rows]
