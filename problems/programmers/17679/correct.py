from itertools import pairwise, product


def solution(m, n, board):
    """Keeps each column from the bottom up, so that blocks fall by themselves."""
    columns = [[row[c] for row in reversed(board)] for c in range(n)]
    while True:
        gone = set()
        for c, (left, right) in enumerate(pairwise(columns)):
            for r in range(min(len(left), len(right)) - 1):
                if left[r] == left[r + 1] == right[r] == right[r + 1]:
                    gone.update(product((c, c + 1), (r, r + 1)))
        if not gone:
            return m * n - sum(map(len, columns))
        for c, r in sorted(gone, reverse=True):
            del columns[c][r]
