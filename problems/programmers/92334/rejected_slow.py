from collections import Counter


def solution(id_list, report, k):
    """Searches a list for each report, to drop the repeats."""
    lines = []
    for line in report:
        if line not in lines:
            lines.append(line)
    pairs = [line.split() for line in lines]
    times = Counter(reported for _, reported in pairs)
    mails = Counter(reporter for reporter, reported in pairs if times[reported] >= k)
    return [mails[user] for user in id_list]
