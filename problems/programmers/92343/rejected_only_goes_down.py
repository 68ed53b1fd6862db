def solution(info, edges):
    """Follows one path down, and never comes back for another branch."""

    def most(node, sheep, wolves):
        sheep, wolves = sheep + 1 - info[node], wolves + info[node]
        if wolves >= sheep:
            return 0
        below = [
            most(child, sheep, wolves) for parent, child in edges if parent == node
        ]
        return max([sheep, *below])

    return most(0, 0, 0)
