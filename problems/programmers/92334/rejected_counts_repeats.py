from collections import Counter


def solution(id_list, report, k):
    """Counts a repeated report again towards a ban."""
    times = Counter(line.split()[1] for line in report)
    pairs = [line.split() for line in set(report)]
    mails = Counter(reporter for reporter, reported in pairs if times[reported] >= k)
    return [mails[user] for user in id_list]
