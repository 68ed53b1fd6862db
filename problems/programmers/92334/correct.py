from collections import Counter


def solution(id_list, report, k):
    pairs = [line.split() for line in set(report)]
    times = Counter(reported for _, reported in pairs)
    mails = Counter(reporter for reporter, reported in pairs if times[reported] >= k)
    return [mails[user] for user in id_list]
