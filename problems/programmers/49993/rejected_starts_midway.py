def solution(skill, skill_trees):
    """Lets a tree skip the first skills of the order."""
    orders = ["".join(each for each in tree if each in skill) for tree in skill_trees]
    return sum(order in skill for order in orders)
