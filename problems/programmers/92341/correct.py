import math
from collections import Counter

LAST_MINUTE = 23 * 60 + 59


def solution(fees, records):
    """Entering counts until the day's end, and leaving gives the rest back."""
    base_time, base_fee, unit_time, unit_fee = fees
    parked = Counter()
    for record in records:
        time, car, action = record.split()
        rest = LAST_MINUTE - (int(time[:2]) * 60 + int(time[3:]))
        parked[car] += rest if action == "IN" else -rest
    extras = [max(parked[car] - base_time, 0) for car in sorted(parked)]
    return [base_fee + math.ceil(extra / unit_time) * unit_fee for extra in extras]
