def solution(n, s):
    """The product is largest when the numbers differ by at most one."""
    if s < n:
        return [-1]
    share, extra = divmod(s, n)
    return [share] * (n - extra) + [share + 1] * extra
