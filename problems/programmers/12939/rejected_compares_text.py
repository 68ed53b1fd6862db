def solution(s):
    """Compares the numbers as text, where "10" comes before "9"."""
    words = s.split()
    return f"{min(words)} {max(words)}"
