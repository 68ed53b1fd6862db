from heapq import heappop, heappush


def solution(operations):
    """Takes the last item of a heap for its largest."""
    heap = []
    for operation in operations:
        if operation.startswith("I"):
            heappush(heap, int(operation[2:]))
        elif heap and operation == "D 1":
            heap.pop()
        elif heap:
            heappop(heap)
    return [max(heap, default=0), min(heap, default=0)]
