def solution(numbers):
    """Pads to four digits with the first one, which makes 12 and 121 tie."""
    texts = [str(number) for number in numbers]
    texts.sort(key=lambda text: text.ljust(4, text[0]), reverse=True)
    return "".join(texts).lstrip("0") or "0"
