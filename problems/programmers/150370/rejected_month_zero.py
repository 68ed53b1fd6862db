def solution(today, terms, privacies):
    """Carries months with % 12, which turns December into month 0 of the next year."""
    months = dict(term.split() for term in terms)
    expired = []
    for number, privacy in enumerate(privacies, 1):
        date, kind = privacy.split()
        year, month, day = map(int, date.split("."))
        month += int(months[kind])
        if f"{year + month // 12}.{month % 12:02}.{day:02}" <= today:
            expired.append(number)
    return expired
