from collections import deque


def solution(begin, target, words):
    steps = {begin: 0}
    queue = deque(steps)
    while queue:
        word = queue.popleft()
        for other in words:
            changes = sum(a != b for a, b in zip(word, other, strict=True))
            if changes == 1 and other not in steps:
                steps[other] = steps[word] + 1
                queue.append(other)
    return steps.get(target, 0)
