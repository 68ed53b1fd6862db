def solution(n):
    """Moves one bit up, and leaves the ones below it where they were."""
    bits = f"0{n:b}"
    at = bits.rfind("01")
    return int(bits[:at] + "10" + bits[at + 2 :], 2)
