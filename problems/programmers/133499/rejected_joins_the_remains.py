def solution(babbling):
    """Deletes each sound, so the letters around it can join up: "yayae" passes."""
    count = 0
    for word in babbling:
        for sound in ("aya", "ye", "woo", "ma"):
            if sound * 2 not in word:
                word = word.replace(sound, "")
        if not word:
            count += 1
    return count
