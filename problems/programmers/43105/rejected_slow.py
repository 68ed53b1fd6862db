def solution(triangle):
    """Follows every path, and remembers nothing."""

    def best(row, at):
        if row == len(triangle):
            return 0
        return triangle[row][at] + max(best(row + 1, at), best(row + 1, at + 1))

    return best(0, 0)
