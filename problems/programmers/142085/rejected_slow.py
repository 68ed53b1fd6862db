def solution(n, k, enemy):
    """Searches a list for the smallest skipped round each time."""
    skipped = enemy[:k]
    for survived in range(k, len(enemy)):
        skipped.append(enemy[survived])
        n -= min(skipped)
        skipped.remove(min(skipped))
        if n < 0:
            return survived
    return len(enemy)
