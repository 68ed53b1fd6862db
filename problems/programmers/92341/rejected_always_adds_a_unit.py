from collections import Counter


def solution(fees, records):
    """Rounds up by adding one unit, even where the time divides exactly."""
    base_time, base_fee, unit_time, unit_fee = fees
    parked = Counter()
    for record in records:
        time, car, action = record.split()
        rest = 1439 - (int(time[:2]) * 60 + int(time[3:]))
        parked[car] += rest if action == "IN" else -rest
    charges = []
    for car in sorted(parked):
        extra = parked[car] - base_time
        units = extra // unit_time + 1 if extra > 0 else 0
        charges.append(base_fee + units * unit_fee)
    return charges
