import heapq


def solution(n, k, enemy):
    """The k largest rounds so far are skipped, and soldiers pay for the others."""
    skipped = sorted(enemy[:k])
    for survived in range(k, len(enemy)):
        n -= heapq.heappushpop(skipped, enemy[survived])
        if n < 0:
            return survived
    return len(enemy)
