MESSAGES = {"Enter": "님이 들어왔습니다.", "Leave": "님이 나갔습니다."}


def solution(record):
    """Goes through all the earlier messages for each new name."""
    names, shown = {}, []
    for action, user, *name in map(str.split, record):
        if name:
            names[user] = name[0]
            for message in shown:
                if message[0] == user:
                    message[1] = name[0]
        if action != "Change":
            shown.append([user, names[user], action])
    return [name + MESSAGES[action] for _, name, action in shown]
