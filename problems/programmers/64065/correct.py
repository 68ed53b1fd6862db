import re
from collections import Counter


def solution(s):
    """The earlier an element is in the tuple, the more sets hold it."""
    counts = Counter(re.findall("[0-9]+", s))
    return [int(number) for number, _ in counts.most_common()]
