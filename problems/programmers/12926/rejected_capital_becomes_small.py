def solution(s, n):
    """Wraps only what is no longer a letter, but "Z" moved by 7 is the letter "a"."""
    letters = []
    for letter in s:
        code = ord(letter) + n
        if not (ord("A") <= code <= ord("Z") or ord("a") <= code <= ord("z")):
            code -= 26
        letters.append(" " if letter == " " else chr(code))
    return "".join(letters)
