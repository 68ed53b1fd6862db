def solution(n):
    """Going backwards, halving is free and each odd number costs one step."""
    return bin(n).count("1")
