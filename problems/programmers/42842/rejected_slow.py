def solution(brown, yellow):
    """Tries every pair of sides up to the number of yellow cells."""
    found = []
    for width in range(1, yellow + 1):
        for height in range(1, width + 1):
            if width * height == yellow and 2 * (width + height) + 4 == brown:
                found = [width + 2, height + 2]
    return found
