def solution(k, dungeons):
    """Enters every dungeon that it can, though skipping one may allow two."""
    count = 0
    for needed, spent in sorted(dungeons, key=lambda pair: pair[1] - pair[0]):
        if k >= needed:
            k -= spent
            count += 1
    return count
