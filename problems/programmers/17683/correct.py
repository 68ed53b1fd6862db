import re


def one_letter_each(notes):
    return re.sub(".#", lambda sharp: sharp[0][0].lower(), notes)


def minutes(time):
    return int(time[:2]) * 60 + int(time[3:])


def solution(m, musicinfos):
    """A sharp becomes a small letter, so that a search of the text finds notes."""
    melody = one_letter_each(m)
    best, longest = "(None)", 0
    for info in musicinfos:
        start, end, title, notes = info.split(",")
        length, tune = minutes(end) - minutes(start), one_letter_each(notes)
        played = (tune * (length // len(tune) + 1))[:length]
        if melody in played and length > longest:
            best, longest = title, length
    return best
