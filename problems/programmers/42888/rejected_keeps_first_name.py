MESSAGES = {"Enter": "님이 들어왔습니다.", "Leave": "님이 나갔습니다."}


def solution(record):
    """Misses that coming back under a new name changes the old messages too."""
    names, shown = {}, []
    for action, user, *name in map(str.split, record):
        if action == "Change" or user not in names:
            names[user] = name[0]
        if action != "Change":
            shown.append((user, action))
    return [names[user] + MESSAGES[action] for user, action in shown]
