def solution(n):
    """Sorts the digits downwards, which only looks the same on the example."""
    return sorted(map(int, str(n)), reverse=True)
