from heapq import heappop, heappush


def solution(operations):
    """A number deleted from one heap is skipped when it comes up in the other."""
    heaps = {"1": [], "-1": []}
    queue = {}  # by the step that inserted each number
    for step, operation in enumerate(operations):
        command, argument = operation.split()
        if command == "I":
            queue[step] = number = int(argument)
            heappush(heaps["1"], (-number, step))
            heappush(heaps["-1"], (number, step))
        elif queue:
            _, inserted = heappop(heaps[argument])
            while inserted not in queue:
                _, inserted = heappop(heaps[argument])
            del queue[inserted]
    return [max(queue.values(), default=0), min(queue.values(), default=0)]
