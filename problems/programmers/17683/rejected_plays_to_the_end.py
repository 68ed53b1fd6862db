import re


def one_letter_each(notes):
    return re.sub(".#", lambda sharp: sharp[0][0].lower(), notes)


def minutes(time):
    return int(time[:2]) * 60 + int(time[3:])


def solution(m, musicinfos):
    """Repeats a song often enough, but does not cut it off when its time is up."""
    best, longest = "(None)", 0
    for info in musicinfos:
        start, end, title, notes = info.split(",")
        length, tune = minutes(end) - minutes(start), one_letter_each(notes)
        if one_letter_each(m) in tune * (length // len(tune) + 1) and length > longest:
            best, longest = title, length
    return best
