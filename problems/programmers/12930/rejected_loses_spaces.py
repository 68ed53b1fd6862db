def solution(s):
    """Uses split(), which forgets how many spaces there were."""
    words = []
    for word in s.split():
        letters = [c.lower() if at % 2 else c.upper() for at, c in enumerate(word)]
        words.append("".join(letters))
    return " ".join(words)
