def solution(players, m, k):
    added = []  # for each hour so far
    for hour, count in enumerate(players):
        running = sum(added[max(hour - k + 1, 0) :])
        added.append(max(count // m - running, 0))
    return sum(added)
