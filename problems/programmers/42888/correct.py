MESSAGES = {"Enter": "님이 들어왔습니다.", "Leave": "님이 나갔습니다."}


def solution(record):
    events = [line.split() for line in record]
    names = {words[1]: words[2] for words in events if words[0] != "Leave"}
    return [
        names[words[1]] + MESSAGES[words[0]] for words in events if words[0] != "Change"
    ]
