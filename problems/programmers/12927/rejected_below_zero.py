import heapq


def solution(n, works):
    """Goes on working when nothing is left, and squares what is below zero."""
    heap = sorted(-work for work in works)
    for _ in range(n):
        heapq.heapreplace(heap, heap[0] + 1)
    return sum(work * work for work in heap)
