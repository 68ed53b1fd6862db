def solution(numbers):
    """Returns "000" where every number is 0."""
    texts = sorted(map(str, numbers), key=lambda text: text * 4, reverse=True)
    return "".join(texts)
