def solution(skill, skill_trees):
    orders = ["".join(each for each in tree if each in skill) for tree in skill_trees]
    return sum(skill.startswith(order) for order in orders)
