from collections import Counter, defaultdict


def solution(genres, plays):
    """The sort is stable, so songs that tie stay in the order of their numbers."""
    totals = Counter()
    songs = defaultdict(list)
    for song, genre in enumerate(genres):
        totals[genre] += plays[song]
        songs[genre].append(song)
    album = []
    for genre, _ in totals.most_common():
        album += sorted(songs[genre], key=lambda song: -plays[song])[:2]
    return album
