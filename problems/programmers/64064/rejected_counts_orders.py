import re


def solution(user_id, banned_id):
    """Counts the same users again in another order."""
    groups = [[]]
    for mask in banned_id:
        fitting = [
            user for user in user_id if re.fullmatch(mask.replace("*", "."), user)
        ]
        groups = [
            [*group, user] for group in groups for user in fitting if user not in group
        ]
    return len(groups)
