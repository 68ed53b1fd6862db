import json
import sys


def days(date):
    year, month, day = map(int, date.split("."))
    return (year * 12 + month) * 28 + day


today, terms, privacies = map(json.loads, sys.stdin)
months = dict(term.split() for term in terms)
records = [privacy.split() for privacy in privacies]
if any(kind not in months for _, kind in records):
    sys.exit("every kind in privacies must be in terms")
if any(date > today for date, _ in records):
    sys.exit("no date may be after today")
if all(days(date) + 28 * int(months[kind]) > days(today) for date, kind in records):
    sys.exit("at least one record must have expired")
