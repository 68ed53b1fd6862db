from bisect import bisect_left
from collections import defaultdict
from itertools import product


def solution(info, query):
    """Files each score under all 16 conditions that it meets, in rising order."""
    groups = defaultdict(list)
    for applicant in info:
        traits, score = applicant.rsplit(" ", 1)
        groups[traits].append(int(score))
    scores = defaultdict(list)
    for traits, group in groups.items():
        for condition in product(*([trait, "-"] for trait in traits.split())):
            scores[" and ".join(condition)] += group
    for group in scores.values():
        group.sort()
    counts = []
    for question in query:
        condition, least = question.rsplit(" ", 1)
        group = scores[condition]
        counts.append(len(group) - bisect_left(group, int(least)))
    return counts
