def solution(n, works):
    """Looks through all the works for the largest, every hour."""
    for _ in range(min(n, sum(works))):
        works[works.index(max(works))] -= 1
    return sum(work * work for work in works)
