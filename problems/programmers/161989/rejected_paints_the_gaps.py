def solution(n, m, section):
    """Paints all the way from the first section to the last, long gaps included."""
    return (section[-1] - section[0]) // m + 1
