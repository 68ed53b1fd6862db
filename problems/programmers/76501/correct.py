def solution(absolutes, signs):
    """True stands for a plus, and false for a minus."""
    pairs = zip(absolutes, signs, strict=True)
    return sum(size if is_positive else -size for size, is_positive in pairs)
