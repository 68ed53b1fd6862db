def solution(sizes):
    """Leaves every card the way that it is given."""
    return max(w for w, _ in sizes) * max(h for _, h in sizes)
