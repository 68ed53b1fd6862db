def solution(x, y, n):
    """Searches back from y, where few numbers can be halved or divided by three."""
    steps = {y: 0}
    queue = [y]
    for number in queue:
        if number == x:
            return steps[x]
        earlier = [number // factor for factor in (2, 3) if number % factor == 0]
        for before in number - n, *earlier:
            if before >= x and before not in steps:
                steps[before] = steps[number] + 1
                queue.append(before)
    return -1
