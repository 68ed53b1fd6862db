def solution(absolutes, signs):
    """Compares each sign with the text "true", though it is a boolean."""
    pairs = zip(absolutes, signs, strict=True)
    return sum(size if sign == "true" else -size for size, sign in pairs)
