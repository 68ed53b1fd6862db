def solution(k, m, score):
    """With the best apples boxed first, every m-th is the worst of its box."""
    return m * sum(sorted(score, reverse=True)[m - 1 :: m])
