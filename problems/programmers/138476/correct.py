from collections import Counter


def solution(k, tangerine):
    kinds = 0
    for _, count in Counter(tangerine).most_common():
        if k > 0:
            k -= count
            kinds += 1
    return kinds
