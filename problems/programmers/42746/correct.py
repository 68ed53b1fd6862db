def solution(numbers):
    """Repeating a number's text shows how it goes on when another follows it."""
    texts = sorted(map(str, numbers), key=lambda text: text * 4, reverse=True)
    return "".join(texts).lstrip("0") or "0"
