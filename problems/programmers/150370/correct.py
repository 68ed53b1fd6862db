def days(date):
    year, month, day = map(int, date.split("."))
    return (year * 12 + month) * 28 + day


def solution(today, terms, privacies):
    months = dict(term.split() for term in terms)
    expired = []
    for number, privacy in enumerate(privacies, 1):
        date, kind = privacy.split()
        if days(date) + 28 * int(months[kind]) <= days(today):
            expired.append(number)
    return expired
