def solution(strings, n):
    """Breaks a tie by the letters after the nth, not by the whole word."""
    return sorted(strings, key=lambda word: word[n:])
