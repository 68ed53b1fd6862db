def solution(citations):
    """Looks for h only among the numbers in the list."""
    ranked = enumerate(sorted(citations, reverse=True), 1)
    return max((cited for rank, cited in ranked if rank >= cited), default=0)
