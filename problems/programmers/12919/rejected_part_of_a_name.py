def solution(seoul):
    """Takes any name that has Kim in it."""
    places = [at for at, name in enumerate(seoul) if "Kim" in name]
    return f"김서방은 {places[0]}에 있다"
